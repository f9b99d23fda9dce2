import { useMemo } from "preact/hooks";
import type { Audit } from "../../../wasm/api/boundary.ts";
import { writer_for } from "../../../wasm/text/audit.ts";
import { MARGIN, scale_of, text_width } from "../../plots/axes.tsx";
import { Frame } from "../../plots/Frame.tsx";
import { heaped } from "../../plots/heap.ts";
import { MarkLabel } from "../../plots/labels.tsx";
import { Caption, Heap } from "../../plots/marks.tsx";
import { useWidth } from "../../plots/Plot.tsx";
import type { Tone } from "../../ui/text.tsx";
import * as words from "./result-words.ts";

const RADIUS = 4.5;
const MOST_DOTS = 150;
const TALLEST = 130;
/** From the top: the interval, the lead, and the room for the dots. No line runs above the lead. */
const [RANGE_Y, LEAD_Y, DOTS_Y] = [62, 116, 150];

/** Every so many of the scores, best first, so that their heap fits. */
function thinned(scores: number[], place: (score: number) => number) {
  for (let each = Math.ceil(scores.length / MOST_DOTS); ; each = Math.ceil(1.3 * each)) {
    const values = scores.filter((_, at) => at % each === 0);
    const height = Math.max(...heaped(values.map(place), 2 * RADIUS + 0.5));
    if (height <= TALLEST) return { values, each, height };
  }
}

/** The trials as a heap of dots, under the winner's lead and the estimate of its true score. */
export function Lead(props: { audit: Audit; estimate: number; interval: [number, number] }) {
  const { audit, estimate, interval } = props;
  const { winner, baseline, finding, log, trials } = audit;
  const rival = baseline?.score ?? audit.median;
  const higher = log.direction === "higher";
  const width = useWidth();
  const write = writer_for(audit);
  // Hopeless trials would squeeze the contest into a corner.
  const include = [winner.score, rival - 1.2 * (winner.score - rival), ...interval];
  const axis = { label: log.score, include, padding: 0.06 };
  const { values, each, height, beyond } = useMemo(() => {
    const x = scale_of(axis, [], MARGIN.right, width - MARGIN.right);
    const shown = trials.validation.filter((score) => x(score) >= x.from && x(score) <= x.to);
    shown.sort((a, b) => (higher ? b - a : a - b));
    return { ...thinned(shown, x), beyond: trials.validation.length - shown.length };
  }, [audit, width]);
  const real = (higher ? Math.max : Math.min)(estimate, rival);
  return (
    <Frame
      x={axis}
      y={{ label: words.dots_label(audit, each, beyond), include: [0, 1], ticks: [] }}
      margin={{ left: MARGIN.right }}
      height={DOTS_Y + height + MARGIN.bottom}
    >
      {({ x, y }) => {
        const part = (text: string, tone: Tone, from: number, to: number) => (
          <g class={tone}>
            <rect
              class="bar"
              x={Math.min(from, to)}
              y={LEAD_Y - 11}
              width={Math.abs(to - from)}
              height={22}
            />
            {Math.abs(to - from) > text_width(text) && (
              <text class="on-bar" x={(from + to) / 2} y={LEAD_Y + 4} text-anchor="middle">
                {text}
              </text>
            )}
          </g>
        );
        const [low, high] = interval.map(x);
        return (
          <>
            {[x(rival), x(winner.score)].map((at, index) => (
              <line key={index} class="level" x1={at} x2={at} y1={LEAD_Y + 11} y2={y.from} />
            ))}
            <Heap
              values={values}
              radius={RADIUS}
              tone={(index) => (index ? "muted" : "validation")}
            />
            {part(finding === "real" ? "real" : "unsure", "muted", x(rival), x(real))}
            {part("luck", "luck", x(real), x(winner.score))}
            <path class="line test" d={`M${low},${RANGE_Y - 5}v10m0-5H${high}m0-5v10`} />
            <circle class="spot test" cx={x(estimate)} cy={RANGE_Y} r={7} />
            <Caption
              at={[estimate, y.invert(RANGE_Y)]}
              text={words.expected_label(write(estimate))}
              tone="test"
            />
            <Caption
              at={[winner.score, y.invert(LEAD_Y - 6)]}
              text={`winner ${write(winner.score)}`}
              tone="validation"
            />
            <MarkLabel
              text={baseline ? "baseline" : "median"}
              tone="muted"
              x={x(rival) + (higher ? -7 : 7)}
              y={LEAD_Y + 4}
              anchor={higher ? "end" : "start"}
            />
          </>
        );
      }}
    </Frame>
  );
}
