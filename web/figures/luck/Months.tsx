import { by_month, pairs_of, type Scores } from "../../../wasm/api/boundary.ts";
import { iso_month } from "../../../wasm/text/format.ts";
import { metric_heading } from "../../../wasm/text/metric.ts";
import { useApp } from "../../app/state/app.ts";
import type { Point } from "../../plots/axes.tsx";
import { Lines } from "../../plots/Lines.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { Aside, Verdict } from "../../ui/text.tsx";
import { row_words } from "../shared/row-words.ts";
import { tie_text } from "../shared/trial-words.tsx";
import * as words from "./words.tsx";

const months_of = (scores: Scores) => by_month({ scores });

export function Months() {
  const app = useApp();
  const { days, validation_blocks, metric } = app.scores.table;
  if (!metric.by_row) return <p class="empty">{words.no_months_text(metric)}</p>;
  const months = app.analysed(months_of);
  const { source } = app.scores;
  const { period } = row_words(source);
  const name = (index: number) => words.month_name(months[index]?.month ?? "", source);
  const line = (part: "winner" | "mean") =>
    months.map((month, index): Point => [index, month[part]]);
  const text = words.months_text(metric, months, source);
  const test_month = iso_month(days[validation_blocks] ?? 0);
  const by_date = months.findIndex(({ month }) => month === test_month);
  const test_start = by_date < 0 ? (months.length - 1) / 2 : by_date;
  const ticks = [...new Set([0, 1, 2].map((half) => Math.round((half * (months.length - 1)) / 2)))];
  return (
    <div class="beside">
      <Plot
        title={`The best on validation, ${period} by ${period}`}
        summary={text}
        data={() => [
          [period, "winner", "blind pick"],
          ...months.map(({ winner, mean }, index) => [name(index), winner, mean]),
        ]}
      >
        <Lines
          x={{
            label: "validation up to the line, then test",
            ticks,
            format: name,
          }}
          y={{ label: metric_heading(metric) }}
          series={[
            { label: "blind pick", tone: "train", points: line("mean") },
            { label: "winner", tone: "test", points: line("winner") },
          ]}
          marker={{ x: test_start, dots: [] }}
        />
      </Plot>
      <Verdict>{text}</Verdict>
      <Aside>{tie_text(pairs_of(app.scores))}</Aside>
    </div>
  );
}
