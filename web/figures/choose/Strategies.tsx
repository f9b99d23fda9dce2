import {
  baseline_of,
  choose_by,
  curve_ks,
  type Scores,
  STRATEGIES,
  type Strategy,
  WINDOWS,
} from "../../../wasm/api/boundary.ts";
import { metric_heading, score_in } from "../../../wasm/text/metric.ts";
import { useApp } from "../../app/state/app.ts";
import type { Point } from "../../plots/axes.tsx";
import { against_k, K_AXIS } from "../../plots/curves.ts";
import { Lines, type Series } from "../../plots/Lines.tsx";
import { Plot } from "../../plots/Plot.tsx";
import { Choice, Controls, Menu, Slider } from "../../ui/controls.tsx";
import { Aside, Verdict } from "../../ui/text.tsx";
import { KSlider } from "../shared/shared-controls.tsx";
import { judge_of, METHODS } from "./methods.ts";
import { is_trained, outcome_of, type StrategyOutcome } from "./outcomes.ts";
import { Essentials, RunYourself } from "./RunYourself.tsx";
import { WindowsFigure } from "./WindowsFigure.tsx";
import * as words from "./words.tsx";

const NAMES = Object.fromEntries(STRATEGIES.map((strategy) => [strategy, METHODS[strategy].name]));

const curve_of = (scores: Scores, strategy: Strategy, windows: number) =>
  choose_by(strategy, { scores, windows, ks: curve_ks(scores.trials.length) });

/** Two lines: the chosen way, and its rival or else a blind pick. */
function StrategyCurve({ strategy, at, blind }: StrategyOutcome) {
  const app = useApp();
  const { table, source } = app.scores;
  const { rival, name } = METHODS[strategy];
  const judge = judge_of(strategy);
  const curve = app.analysed(curve_of, strategy, app.state.windows);
  const edge = (side: "low" | "high") =>
    curve.map(({ k, spread }): Point => [k, spread?.[side] ?? Number.NaN]);
  const other = rival && app.analysed(curve_of, rival, app.state.windows);
  const series: Series[] = [
    {
      label: words.rival_name(strategy),
      tone: "muted",
      look: other ? undefined : "dashed",
      points: other ? against_k(other, "test") : curve.map(({ k }) => [k, blind]),
    },
    {
      label: rival ? name.toLowerCase() : words.winner_name(strategy),
      tone: judge,
      points: against_k(curve, "test"),
      band: [edge("low"), edge("high")],
    },
  ];
  // So that half a point does not fill the plot.
  const reach = table.metric.points ? 0.01 : 0;
  const baseline = baseline_of(app.scores)[judge];
  const ends = series.map(
    ({ label, points }) => `${label} ${score_in(table.metric, points.at(-1)?.[1] ?? Number.NaN)}`,
  );
  return (
    <Plot
      title={`The winner’s ${judge} score`}
      summary={`At K = ${curve.at(-1)?.k}: ${ends.join(", ")}.`}
      data={() => [
        ["K", ...series.map(({ label }) => `${label}, on ${judge}`)],
        ...curve.map(({ k }, row) => [k, ...series.map(({ points }) => points[row]?.[1] ?? null)]),
      ]}
    >
      <Lines
        x={K_AXIS}
        y={{
          label: `${judge} ${metric_heading(table.metric)}`,
          include: [blind - reach, blind + reach],
        }}
        series={series}
        baseline={{ label: source.baseline, y: baseline, value: score_in(table.metric, baseline) }}
        marker={{ x: at.k, dots: [{ y: at.test, tone: judge }] }}
      />
    </Plot>
  );
}

export function Strategies() {
  const app = useApp();
  const { scores } = app;
  const { way: strategy, windows, figure } = app.state;
  const outcome = is_trained(scores, strategy)
    ? app.analysed(outcome_of, strategy, windows, app.k)
    : null;
  const Picker = figure ? Menu : Choice;
  return (
    <>
      <Controls>
        <Picker param="way" label="Way of choosing" options={NAMES} />
        <KSlider />
      </Controls>
      <Essentials />
      <div class="aside">
        <div class="stack">
          <p class="method">{METHODS[strategy].how}</p>
          <WindowsFigure strategy={strategy} count={windows} />
          {strategy === "forward_windows" && (
            <Controls>
              <Slider param="windows" label="Windows" range={[2, WINDOWS]} />
            </Controls>
          )}
        </div>
        {outcome ? <StrategyCurve {...outcome} /> : <p class="empty">{words.NOT_RUN}</p>}
      </div>
      <Verdict>
        {outcome && <words.StrategyVerdict metric={scores.table.metric} {...outcome} />}
      </Verdict>
      {outcome && <Aside>{words.strategy_note(scores, outcome, windows)}</Aside>}
      {!(figure && outcome) && <RunYourself />}
    </>
  );
}
