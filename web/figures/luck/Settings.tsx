import { type Scores, setting_correlations } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { Bars } from "../../plots/Bars.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { plus_or_minus } from "../../ui/signs.ts";
import { Aside, Verdict } from "../../ui/text.tsx";
import * as words from "./words.tsx";

const PARTS = ["validation", "test"] as const;

const correlations = (scores: Scores) => setting_correlations({ scores });

export function Settings() {
  const app = useApp();
  const rows = app.analysed(correlations);
  const text = words.settings_text(rows);
  return (
    <div class="beside">
      <Plot
        title="Rank correlation of each hyperparameter with the score"
        summary={text}
        data={() => [
          ["hyperparameter", ...PARTS],
          ...rows.map((row) => [row.setting, row.validation, row.test]),
        ]}
      >
        <Bars
          groups={rows.map((row) => ({
            label: row.setting,
            bars: PARTS.map((part) => ({
              value: row[part],
              text: `${plus_or_minus(row[part], 2)} ${part}`,
              tone: part,
            })),
          }))}
        />
      </Plot>
      <Verdict>{text}</Verdict>
      <Aside>{words.settings_note(app.scores.table.metric)}</Aside>
    </div>
  );
}
