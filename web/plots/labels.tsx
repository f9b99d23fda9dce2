import type { Tone } from "../ui/text.tsx";

export interface Label {
  text: string;
  tone: Tone;
  y: number;
}

export const LINE = 15;
// The lines of one label stand closer together than two labels do.
const WRAPPED_LINE = 12;
const WRAPPED_GAP = 4;

/** A text's lines, broken between words so as to have at most this many letters where they can. */
export const wrap = (text: string, letters: number): string[] =>
  text.match(new RegExp(`\\S(.{0,${letters - 2}}\\S|\\S*)(?= |$)`, "g")) ?? [];

export type Wrapped = Label & { lines: string[] };

/** Moves labels apart so that none covers another. Each one's middle goes from `y` to `at`. */
export function spread(labels: Wrapped[], top: number, bottom: number) {
  const boxes = labels
    .toSorted((a, b) => a.y - b.y)
    .map((label) => ({ ...label, half: ((label.lines.length - 1) * WRAPPED_LINE) / 2 }));
  const push = (list: typeof boxes, way: 1 | -1) => {
    let free = way > 0 ? top : -bottom;
    return list.map((box) => {
      const y = Math.max(way * box.y, free + box.half);
      free = y + box.half + LINE + (box.half ? WRAPPED_GAP : 0);
      return { ...box, y: way * y };
    });
  };
  const down = (list: typeof boxes) => push(list, 1);
  const up = (list: typeof boxes) => push(list.toReversed(), -1).reverse();
  // Halfway between pushing down first and up first, so that neighbours share the move.
  const raised = down(up(boxes));
  const lowered = up(down(boxes));
  return boxes.map((box, index) => ({
    ...box,
    at: ((lowered[index] as Label).y + (raised[index] as Label).y) / 2,
  }));
}

export const LEADER = 16;

/** A label beside the end of its line, and joined to it where it has been moved. */
export function EndLabel({
  x,
  y,
  at,
  half,
  lines,
  tone,
}: Wrapped & Record<"x" | "at" | "half", number>) {
  return (
    <g class={tone}>
      {Math.abs(at - y) > 3 && <line class="join" x1={x + 3} y1={y} x2={x + LEADER - 3} y2={at} />}
      {lines.map((text, line) => (
        <MarkLabel
          key={line}
          text={text}
          tone={tone}
          x={x + LEADER}
          y={at - half + line * WRAPPED_LINE + 4}
        />
      ))}
    </g>
  );
}

export const MarkLabel = (props: Label & { x: number; anchor?: "start" | "middle" | "end" }) => (
  <text class={`mark-label ${props.tone}`} x={props.x} y={props.y} text-anchor={props.anchor}>
    {props.text}
  </text>
);
