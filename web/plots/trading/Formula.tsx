import type { BestTrader } from "../../../wasm/api/boundary.ts";
import { score } from "../../../wasm/text/format.ts";
import type { Tone } from "../../ui/text.tsx";
import { useSize } from "../story/size.ts";
import { dollars, money } from "./money.ts";

/** 0 is no formula; 1 has the mean and sigma, 2 the first quantile, 3 all of it, and 4 is at rest. */
export type Terms = 0 | 1 | 2 | 3 | 4;

/** A symbol, the value under it, its width in ems, and the stage at which it is new. */
type Term = [symbol: string, value: string, width: number, from?: Terms];

function lines_of({ by_luck, mean, sigma, terms: parts }: BestTrader, terms: Terms): Term[][] {
  const z = terms === 2 ? parts.one_in_n : parts.blend;
  const first: Term = ["Φ⁻¹(1 − 1/n)", score(parts.one_in_n, 2), 6, 2];
  const top: Term[] = [
    ["best", terms > 2 ? money(by_luck) : "?", 4.2, 3],
    ["≈", "", 1.4],
    ["mean", money(mean), 3.6, 1],
    ["+", "", 1.4],
    ["σ", dollars(sigma), 3.6, 1],
    ["×", "", 1.4],
    ["z", terms > 1 ? score(z, 2) : "?", 2.4, terms === 3 ? 3 : 2],
  ];
  if (terms === 1) return [top];
  if (terms === 2) return [top, [["z ≈", "", 2], first]];
  return [
    top,
    [
      ["z =", "", 1.8],
      ["(1 − γ)", score(1 - parts.gamma, 2), 3.4, 3],
      first,
      ["+", "", 1.2],
      ["γ", score(parts.gamma, 2), 2, 3],
      ["Φ⁻¹(1 − 1/(ne))", score(parts.one_in_ne, 2), 7.4, 3],
    ],
  ];
}

// The widths of the two lines, in ems.
const [FIRST_LINE, SECOND_LINE] = [20, 22.4];

/** The size of the type, in pixels. Where they fit, the two lines stand side by side. */
function useType() {
  const { width } = useSize();
  const side_by_side = Math.min(19, width / (FIRST_LINE + SECOND_LINE));
  const is_one_line = side_by_side >= 13;
  return { em: is_one_line ? side_by_side : Math.min(15, width / SECOND_LINE), is_one_line };
}

export function useFormulaHeight(): number {
  const { em, is_one_line } = useType();
  return em * (is_one_line ? 2.8 : 5.4);
}

/** The formula for the best of n, with each term's value under it and the newest terms in colour. */
export function Formula({ best, terms }: { best: BestTrader; terms: Terms }) {
  const { em, is_one_line } = useType();
  return lines_of(best, terms).map((line, row) => {
    let left = is_one_line ? row * FIRST_LINE * em : 0;
    const top = em * (1.1 + (is_one_line ? 0 : row * 2.7));
    return line.map(([symbol, value, ems, from]) => {
      left += ems * em;
      const middle = left - (ems * em) / 2;
      const tone: Tone = from === terms ? "luck" : "ink";
      return (
        <g key={`${row}${symbol}`} class={tone} text-anchor="middle">
          <text
            class="plain"
            x={middle}
            y={top}
            font-size={em}
            font-weight={from === terms ? 600 : 400}
          >
            {symbol}
          </text>
          <text
            class={from === terms ? "plain" : ""}
            x={middle}
            y={top + 1.15 * em}
            font-size={0.87 * em}
          >
            {value}
          </text>
        </g>
      );
    });
  });
}
