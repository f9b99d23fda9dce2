import { type Axis, scale_of } from "../axes.tsx";
import { Frame } from "../Frame.tsx";
import { type Pile, Piles } from "../Histogram.tsx";
import { useSize } from "./size.ts";

interface PlaysProps {
  validation: number[];
  /** The latest play: its caption, the settings drawn and the best of them. */
  latest: { caption: string; drawn: number[]; winner: number | undefined };
  x: Axis;
  piles: Pile[];
}

const STRIP = 50;

/** The latest draw on the validation axis, above the piles of all the plays so far. */
export function Plays({ validation, latest, piles, ...axes }: PlaysProps) {
  const { width, height } = useSize();
  const along = scale_of({ label: "" }, validation, 16, width - 16);
  const dots = (indexes: number[]) =>
    indexes.map((index) => `M${along(validation[index] as number)},${STRIP - 15}h0`).join("");
  return (
    <Frame
      x={{ ...axes.x, include: piles[0]?.edges ?? [] }}
      height={height}
      margin={{ top: STRIP + 6 }}
    >
      {({ x, y }) => (
        <>
          <rect class="wash validation" width={width} height={STRIP} rx={8} />
          <text class="named validation" x={10} y={18}>
            {latest.caption}
          </text>
          <path class="beads muted soft" d={dots([...validation.keys()])} />
          <path class="beads validation" d={dots(latest.drawn)} />
          {latest.winner !== undefined && (
            <circle
              class="spot test"
              cx={along(validation[latest.winner] as number)}
              cy={STRIP - 15}
              r={8}
            />
          )}
          <path class="level" d={`M${x(0)},${y.from}V${y.to + 24}`} />
          <Piles piles={piles} />
        </>
      )}
    </Frame>
  );
}
