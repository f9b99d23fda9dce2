import type { Audit, Contender } from "../../../wasm/api/boundary.ts";
import { writer_for } from "../../../wasm/text/audit.ts";
import { differing_parts } from "../../../wasm/text/log-notes.ts";
import { Axes, MARGIN, type Scale, scale_of, text_width } from "../../plots/axes.tsx";
import { MarkLabel } from "../../plots/labels.tsx";
import { Canvas, useWidth } from "../../plots/Plot.tsx";
import * as words from "./result-words.ts";

const TOP = 50;
const PITCH = 23;
/** The room for a name above its bar. */
const NAME = 14;

function shortened(text: string, width: number): string {
  const letters = [...text];
  const most = Math.floor(width / text_width("n"));
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** The ends of the bars, but for those of diverged trials, which would squeeze the rest. */
function ends_of({ leaders, interval }: Audit, estimate: number): number[] {
  const reach = Math.max(...(interval ?? []).map((end) => Math.abs(end - estimate)));
  return leaders
    .flatMap(({ score, margin }) => [score - margin, score, score + margin])
    .filter((end) => !reach || Math.abs(end - estimate) < 15 * reach);
}

function Bar({ audit, leader, x }: { audit: Audit; leader: Contender; x: Scale }) {
  const { name, score, margin } = leader;
  const within = (value: number) => Math.max(x.from, Math.min(x.to, x(value)));
  if (within(score) !== x(score)) {
    const is_right = x(score) > x.to;
    const text = words.far_label(writer_for(audit)(score), is_right);
    const anchor = is_right ? "end" : "start";
    return <MarkLabel text={text} tone="muted" anchor={anchor} x={within(score)} y={4} />;
  }
  return (
    <>
      <line class="line" x1={within(score - margin)} x2={within(score + margin)} />
      <circle class="spot" cx={x(score)} r={name === audit.winner.name ? 7 : 5.5} />
    </>
  );
}

/** The best candidates. One whose interval reaches the winner's expected score is tied with it. */
export function Leaders({ audit, estimate }: { audit: Audit; estimate: number }) {
  const { leaders, log } = audit;
  const width = useWidth();
  const parts = differing_parts(leaders.map(({ name }) => name));
  const names = leaders.map(({ name }, at) => words.leader_label(audit, name, parts[at] as string));
  const longest = Math.max(...names.map(text_width));
  const above = longest > 0.4 * width ? NAME : 0;
  const left = above ? MARGIN.right : longest + 12;
  const ends = [estimate, ...ends_of(audit, estimate)];
  const x = scale_of({ label: log.score }, ends, left, width - MARGIN.right, 0.05);
  const y_of = (place: number) => TOP + above + place * (PITCH + above);
  const floor = y_of(leaders.length - 1) + 15;
  const y = scale_of({ label: words.LEADERS_AXIS, ticks: [] }, [0, 1], floor, MARGIN.top);
  const expected = words.expected_label(writer_for(audit)(estimate));
  const half = text_width(expected) / 2;
  const centre = Math.max(half, Math.min(x(estimate), width - half));
  return (
    <Canvas height={floor + MARGIN.bottom}>
      <Axes x={x} y={y} />
      <line class="line thin test" x1={x(estimate)} x2={x(estimate)} y1={TOP - 10} y2={floor} />
      <MarkLabel text={expected} tone="test" anchor="middle" x={centre} y={TOP - 14} />
      {leaders.map((leader, place) => (
        <g
          key={place}
          class={leader.tied ? "validation" : "muted"}
          transform={`translate(0 ${y_of(place)})`}
        >
          <MarkLabel
            text={shortened(names[place] as string, width)}
            tone={place === 0 ? "ink" : "muted"}
            x={0}
            y={above ? -9 : 4}
          />
          <Bar audit={audit} leader={leader} x={x} />
        </g>
      ))}
    </Canvas>
  );
}
