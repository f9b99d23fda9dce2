import type { Tone } from "../ui/text.tsx";

export interface Label {
  text: string;
  tone: Tone;
  y: number;
}

export const LINE = 15;
// The lines of one label stand closer together than two labels do.
const WRAPPED_LINE = 12;

/** A text's lines, broken between words so as to have at most this many letters where they can. */
export const wrap = (text: string, letters: number): string[] =>
  text.match(new RegExp(`\\S(.{0,${letters - 2}}\\S|\\S*)(?= |$)`, "g")) ?? [];

/** Moves labels apart so that none covers another, and gives each of their lines its place. */
export function spread(
  labels: (Label & { lines: string[] })[],
  top: number,
  bottom: number,
): Label[] {
  const boxes = labels
    .toSorted((a, b) => a.y - b.y)
    .map((label) => ({ ...label, half: ((label.lines.length - 1) * WRAPPED_LINE) / 2 }));
  const push = (list: typeof boxes, way: 1 | -1) => {
    let free = way > 0 ? top : -bottom;
    return list.map((box) => {
      const y = Math.max(way * box.y, free + box.half);
      free = y + box.half + LINE;
      return { ...box, y: way * y };
    });
  };
  const down = (list: typeof boxes) => push(list, 1);
  const up = (list: typeof boxes) => push(list.toReversed(), -1).reverse();
  // Halfway between pushing down first and up first, so that neighbours share the move.
  const raised = down(up(boxes));
  return up(down(boxes)).flatMap(({ lines, tone, y, half }, index) => {
    const first = (y + (raised[index] as Label).y) / 2 - half;
    return lines.map((text, line) => ({ text, tone, y: first + line * WRAPPED_LINE }));
  });
}

export const MarkLabel = (props: Label & { x: number; anchor?: "start" | "middle" | "end" }) => (
  <text class={`mark-label ${props.tone}`} x={props.x} y={props.y} text-anchor={props.anchor}>
    {props.text}
  </text>
);
