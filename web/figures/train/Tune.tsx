import { useEffect } from "preact/hooks";
import { learning_curve, metric_on } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { data_grounds, load_dataset } from "../../app/state/datasets.ts";
import { kept } from "../../app/state/kept.ts";
import { chosen_metric } from "../../app/state/metrics.ts";
import { Button } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { Verdict } from "../../ui/text.tsx";
import { HandCard, ToCard } from "../report/cards.tsx";
import { add_try, commit_tries, forget_tries, hand_of, place_among, rows_named } from "./hand.ts";
import { type Curve, LearningPlot } from "./LearningPlot.tsx";
import { TrainControls, TrainNote } from "./TrainControls.tsx";
import { useTrained } from "./trained.ts";
import { SettingSliders, setting_in, TrainingOfTries, TriesFigure } from "./tries.tsx";
import { TriesVerdict } from "./words.tsx";

const CURVE = kept<(Curve & { rows: unknown; asked: unknown }) | undefined>(undefined);

const STOPS = {
  learning_rate: [0.01, 0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 1],
  max_leaf_nodes: [2, 4, 8, 16, 31, 48, 64, 128, 255],
  max_depth: [1, 2, 3, 4, 5, 6, 8, 10, 12, null],
  min_samples_leaf: [1, 5, 10, 20, 50, 100, 200, 500],
  l2_regularization: [0, 0.001, 0.01, 0.1, 1, 10, 100],
  max_iter: [10, 25, 50, 100, 200, 300, 400, 1000],
};

/** Tuning by hand is a search too: each try raises K. */
export function Tune() {
  const app = useApp();
  const { data, lock } = app.state;
  const hand = hand_of(app, data);
  const metric = chosen_metric(app, data);
  const trained = useTrained(hand, metric);
  const task = app.task("learning curve");
  const [last, keep] = app.kept(CURVE);
  const curve = last?.rows === rows_named(app, data) && last?.asked === metric ? last : undefined;
  const awaits_commit = hand.settings.length > 0 && !hand.is_committed;
  useEffect(() => {
    if (!lock && awaits_commit) commit_tries(app, hand, true);
  }, [lock, awaits_commit]);

  const train = () =>
    task.start(
      async (run) => {
        const setting = setting_in(app.state);
        const loaded = await load_dataset(app, data, task, run.signal);
        const rows = rows_named(app, data);
        const scored = { asked: metric, metric: metric_on(loaded, { metric }) };
        await learning_curve(loaded, setting, {
          ...run,
          metric,
          on_points: (points) => keep({ setting, points, rows, ...scored }),
        });
        if (rows === rows_named(app, data)) add_try(app, data, setting, !app.state.lock);
      },
      () => [...data_grounds(app), app.state.tried],
    );
  const start_again = () => {
    keep(undefined);
    forget_tries(app);
  };
  const curve_place = curve ? place_among(hand, curve.setting) : -1;
  const { so_far, all } = trained;
  return (
    <>
      <TrainControls />
      <SettingSliders stops={STOPS} />
      <div class="row wrap actions">
        <Button primary disabled={task.running} on_press={train}>
          Train this setting
        </Button>
        {awaits_commit && so_far && (
          <Button
            disabled={!all || task.running}
            on_press={() => commit_tries(app, { ...hand, tried_pick: so_far.picked }, true)}
          >
            Commit and look at the test
          </Button>
        )}
        {hand.tried && (
          <Button quiet on_press={start_again}>
            Start again
          </Button>
        )}
        {task.running || task.error ? (
          <TaskStatus task={task} unit="trees" />
        ) : (
          <TrainingOfTries trained={trained} />
        )}
      </div>
      <div class="pair tight">
        <TriesFigure hand={hand} trained={trained} is_open={hand.is_committed} />
        {curve && (
          <LearningPlot {...curve} is_open={curve_place >= 0 && curve_place < hand.opened} />
        )}
      </div>
      <Verdict>{so_far && <TriesVerdict {...so_far} is_open={hand.is_committed} />}</Verdict>
      <TrainNote />
      {hand.is_committed && all && (
        <ToCard before={() => ({ card: "tune" })}>
          <HandCard hand={hand} tries={all} />
        </ToCard>
      )}
    </>
  );
}
