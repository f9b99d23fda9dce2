import { sum } from "d3-array";
import glimpse from "../../../data/elec2-glimpse.json" with { type: "json" };
import { STORED } from "../../../wasm/api/boundary.ts";
import { iso_day } from "../../../wasm/text/format.ts";
import { MonthsInThree } from "../../plots/story/MonthsInThree.tsx";
import { phase, useProgress } from "../../plots/story/motion.ts";
import { Stage } from "./Stage.tsx";
import * as words from "./words/parts.tsx";

const ROWS_A_DAY = 48;

function calendar() {
  const rows = (parts: number) => sum(STORED.parts.slice(0, parts), (part) => part.rows);
  const all = rows(STORED.parts.length);
  const first = STORED.source.first_day as number;
  const last = first + all / ROWS_A_DAY - 1;
  const year_of = (day: number) => Number(iso_day(day).slice(0, 4));
  const years = [];
  for (let year = year_of(first) + 1; year <= year_of(last); year++) {
    years.push({ name: String(year), at: (Date.UTC(year) / 864e5 - first) / (last + 1 - first) });
  }
  const parts = words.PARTS.map((part, at) => ({
    ...part,
    from: rows(at) / all,
    to: rows(at + 1) / all,
  }));
  return { all, parts, years };
}

/** The stage of Elec2's three parts. It zooms out when it comes to be shown. */
export function useParts(is_shown: boolean) {
  const progress = useProgress(is_shown, is_shown ? 2000 : 0);
  const { all, ...months } = calendar();
  return {
    title: "Elec2, in time order",
    summary:
      "Training comes first and is the longest part. Then comes validation, and last the test, under a padlock.",
    data: () => [
      ["part", "half-hours"],
      ...STORED.parts.map(({ rows }, at) => [words.PARTS[at]?.name ?? "", rows]),
    ],
    sentence: words.cut(all),
    is_moving: progress < 1,
    children: (
      <MonthsInThree
        {...months}
        weeks={glimpse.weeks}
        zoom={phase(progress, 0, 0.7)}
        cut={phase(progress, 0.7)}
      />
    ),
  };
}

export const Parts = () => <Stage {...useParts(true)} step={0} trail={{ is_at_start: true }} />;
