import { deal_leads, fall_at, type Scores } from "../../../wasm/api/boundary.ts";
import { metric_heading } from "../../../wasm/text/metric.ts";
import { useApp } from "../../app/state/app.ts";
import { Plot } from "../../plots/Plot.tsx";
import { Waterfall } from "../../plots/Waterfall.tsx";
import { Aside, Note, Verdict } from "../../ui/text.tsx";
import { fall_steps, waterfall_rows, waterfall_summary } from "../shared/fall.ts";
import { row_words } from "../shared/row-words.ts";
import { HalvingControls } from "../shared/shared-controls.tsx";
import * as words from "./words.tsx";

const among_deals = (scores: Scores, k: number, seed: number) =>
  deal_leads(scores, [k], seed).finding;

export function Causes() {
  const app = useApp();
  const { k, scores, state } = app;
  const { metric } = scores.table;
  const fall = app.analysed(fall_at, k, state.luck_seed);
  const widest = app.analysed(fall_at, scores.trials.length, state.luck_seed);
  const steps = fall_steps(fall, metric, row_words(scores.source).cut);
  return (
    <div class="beside">
      <HalvingControls />
      <Plot
        title={words.fall_title(k, metric)}
        summary={waterfall_summary(steps)}
        data={() => waterfall_rows(steps)}
      >
        <Waterfall
          {...steps}
          y={{ label: metric_heading(metric), include: [widest.validation, widest.test] }}
        />
      </Plot>
      <Verdict>
        <words.FallVerdict k={k} fall={fall} scores={scores} />
      </Verdict>
      <Aside>{words.fall_method(scores.source)}</Aside>
      <Note>
        {words.fall_doubts(scores.source, k, app.analysed(among_deals, k, state.luck_seed))}
      </Note>
    </div>
  );
}
