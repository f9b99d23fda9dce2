import { larger_gain, type Scores, STRATEGIES } from "../../../wasm/api/boundary.ts";
import { gain } from "../../../wasm/text/metric.ts";
import { useApp } from "../../app/state/app.ts";
import { Bars } from "../../plots/Bars.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { Controls } from "../../ui/controls.tsx";
import { Aside, Verdict } from "../../ui/text.tsx";

import { signed_amount } from "../shared/comparing.ts";
import { KSlider } from "../shared/shared-controls.tsx";
import { judge_of } from "./methods.ts";
import { is_trained, outcome_of } from "./outcomes.ts";
import * as words from "./words.tsx";

/** What each trained way adds to a blind pick on the same rows, and what retraining adds alone. */
function gains_at(scores: Scores, windows: number, k: number): words.Gains {
  const { metric } = scores.table;
  const outcomes = STRATEGIES.filter(
    (strategy) => judge_of(strategy) === "test" && is_trained(scores, strategy),
  ).map((strategy) => outcome_of(scores, strategy, windows, k));
  const [plain, retrained] = ["one_window", "refit"].map(
    (name) => outcomes.find(({ strategy }) => strategy === name)?.blind,
  );
  const retraining = retrained === undefined ? undefined : gain(metric, retrained, plain);
  const choosing = outcomes
    .map(({ strategy, at, blind }) => ({ strategy, gain: gain(metric, at.test, blind) }))
    .sort((a, b) => b.gain - a.gain);
  const gains = choosing.map((way) => way.gain);
  return { k, retraining, choosing, ...larger_gain(scores, retraining ?? 0, gains) };
}

export function Gains() {
  const app = useApp();
  const { metric } = app.scores.table;
  const gains = app.analysed(gains_at, app.state.windows, app.k);
  const { retraining, choosing } = gains;
  const rows = [
    ...(retraining === undefined
      ? []
      : [{ label: words.RETRAINING, value: retraining, tone: "train" as const }]),
    ...choosing.map(({ strategy, gain }) => ({
      label: words.gain_name(strategy),
      value: gain,
      tone: "test" as const,
    })),
  ].map((row) => ({ ...row, value: words.as_change(metric, row.value) }));
  const text = words.takeaway(metric, gains);
  return (
    <div class="beside">
      <Controls>
        <KSlider />
      </Controls>
      <Plot
        title={words.gains_title(metric, app.k)}
        summary={text}
        data={() => [
          ["step", `change in ${metric.label}`],
          ...rows.map(({ label, value }) => [label, value]),
        ]}
      >
        <Bars
          groups={rows.map(({ label, value, tone }) => ({
            label,
            bars: [{ value, tone, text: signed_amount(metric, value, 1) }],
          }))}
          zone={{ reach: gains.chance, label: words.CHANCE }}
        />
      </Plot>
      <Verdict>{text}</Verdict>
      <Aside>{words.gains_note(metric, gains)}</Aside>
    </div>
  );
}
