import { parts } from "../../../wasm/api/boundary.ts";
import { count, iso_month } from "../../../wasm/text/format.ts";
import { useApp } from "../../app/state/app.ts";
import { Plot } from "../../plots/Plot.tsx";
import { Timeline } from "../../plots/Timeline.tsx";
import { DataTable } from "../../ui/DataTable.tsx";
import { Verdict } from "../../ui/text.tsx";
import * as words from "./words.tsx";

export function Cut() {
  const { scores } = useApp();
  const { source, table } = scores;
  const [train = 0, validation = 0, test = 0] = scores.parts.map((part) => part.rows);
  const edges = [0, train, train + validation, train + validation + test] as const;
  const { days, validation_blocks } = table;
  const dates = [source.first_day, days[0], days[validation_blocks], days.at(-1)];
  const name = (edge: number) =>
    source.first_day === null ? count(edges[edge] ?? 0) : iso_month(dates[edge] ?? 0);
  const means = source.columns.map((column, index) => [
    `mean ${column}`,
    ...scores.parts.map((part) => part.means[index] ?? null),
  ]);
  const rows = words.parts_rows(parts({ scores }), scores);
  return (
    <div class="beside">
      <Plot
        title="The rows, cut in three"
        summary={words.cut_summary(scores)}
        data={() => [...rows, ...means]}
      >
        <Timeline
          length={edges[3]}
          tracks={[
            {
              spans: [
                { from: 0, to: edges[1], tone: "train", label: "training" },
                { from: edges[1], to: edges[2], tone: "validation", label: "validation" },
                { from: edges[2], to: edges[3], tone: "test", label: "test" },
              ],
            },
          ]}
          ticks={edges.map((row, edge) => [row, name(edge)])}
        />
        <DataTable label="How the parts differ" rows={rows} />
      </Plot>
      <Verdict>{words.cut_text(rows, source)}</Verdict>
    </div>
  );
}
