import { finite_range } from "../axes.tsx";
import { MarkLabel } from "../labels.tsx";
import { Fan, Ridden } from "./Fan.tsx";
import type { Dated } from "./GainsFrame.tsx";
import { money } from "./money.ts";
import { Panels } from "./Panels.tsx";

interface TwoMarketsProps {
  markets: Dated[];
  names: string[];
  oil_place: number | undefined;
}

/** The same traders on oil and on noise. Which is which shows once `oil_place` is given. */
export function TwoMarkets({ markets, names, oil_place }: TwoMarketsProps) {
  const { years } = markets[0] as Dated;
  const [low, high] = finite_range(...markets.flatMap(({ curves }) => curves));
  return (
    <Panels
      count={2}
      times={[...years, (years.at(-1) as number) + 1]}
      gains={[low, 1.08 * high]}
      head={30}
    >
      {(place, scales) => {
        const { curves, order, gains } = markets[place] as Dated;
        const best = order[0] as number;
        const is_known = oil_place !== undefined;
        const tone = is_known && place !== oil_place ? "luck" : "validation";
        const truth = is_known ? (place === oil_place ? ": real oil" : ": coin tosses") : "";
        return (
          <>
            <Fan {...scales} times={years} {...{ curves, tone }} opacity={0.11} />
            <Ridden
              {...{ ...scales, tone }}
              times={years}
              curve={curves[best] as number[]}
              label={is_known ? money(gains[best] as number) : ""}
              rider={{ mood: 1, height: scales.y.from - scales.y.to > 200 ? 48 : 32 }}
            />
            <MarkLabel
              text={names[place] + truth}
              tone={is_known ? tone : "ink"}
              x={scales.x.from}
              y={scales.y.to - 8}
            />
          </>
        );
      }}
    </Panels>
  );
}
