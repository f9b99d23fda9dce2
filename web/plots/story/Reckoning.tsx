import type { Season } from "../../../wasm/api/boundary.ts";
import { percent } from "../../../wasm/text/format.ts";
import { Frame } from "../Frame.tsx";
import { MarkLabel } from "../labels.tsx";
import { pointer_at } from "../pointer.ts";
import { Padlock } from "./drawings.tsx";
import { Flag } from "./emblems.tsx";
import { mix } from "./motion.ts";
import { Pack } from "./Pack.tsx";
import { useSize } from "./size.ts";

interface ReckoningProps {
  season: Season;
  /** The lowest and highest score that can be reported. */
  span: number[];
  report: number;
  /** From 0, with the truth hidden, to 1. */
  opened: number;
  on_report?: ((score: number) => void) | undefined;
}

/** The coach's settings on validation, above the reported score and then the truth. */
export function Reckoning({ season, span, report, opened, on_report }: ReckoningProps) {
  const { width, height } = useSize();
  const { validation, truth, winner: star } = season;
  const each = (height - 32) / 2;
  const moving = validation.map((score, at) => mix(score, truth[at] as number, opened));
  const label = (scores: number[]) => percent(scores[star] as number, 1);
  return (
    <Frame
      x={{ label: "", include: span, padding: 0.04, format: (at) => percent(at) }}
      height={height}
      margin={{ left: 8, right: each * 0.2, bottom: 24 }}
    >
      {({ x, y }) => {
        const pack = { x, star, height: each };
        const point = (event: MouseEvent) => on_report?.(x.invert(pointer_at(event).x));
        const is_left = x(report) > width - 100;
        return (
          <>
            <Pack
              {...pack}
              title="On validation"
              tone="validation"
              scores={validation}
              top={0}
              label={label(validation)}
            />
            {opened > 0 ? (
              <Pack
                {...pack}
                title="In truth"
                tone="test"
                scores={moving}
                top={each + 8}
                label={label(moving)}
              />
            ) : (
              <g class="test" transform={`translate(0 ${each + 8})`}>
                <rect class="wash" width={width} height={each} rx={8} />
                <text class="named" x={10} y={19}>
                  In truth
                </text>
                <Padlock x={32} y={each / 2 + 4} />
              </g>
            )}
            <g class="ink" transform={`translate(${x(report)} ${y.from - 22})`}>
              <Flag />
              <MarkLabel
                text="your report"
                tone="ink"
                anchor={is_left ? "end" : "start"}
                x={is_left ? -6 : 6}
                y={16}
              />
            </g>
            {on_report && (
              // biome-ignore lint/a11y/noStaticElementInteractions: there is a slider for this too
              <rect class="reach tap" width={width} height={height} onClick={point} />
            )}
          </>
        );
      }}
    </Frame>
  );
}
