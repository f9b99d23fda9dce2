import { learning_curve, metric_on } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { data_grounds, load_dataset } from "../../app/state/datasets.ts";
import { kept } from "../../app/state/kept.ts";
import { metric_rule } from "../../app/state/metrics.ts";
import { current } from "../../app/state/work/records.ts";
import { round_key } from "../../app/state/work/types.ts";
import { Button } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { Verdict } from "../../ui/text.tsx";
import { HandCard, ToCard } from "../report/cards.tsx";
import { add_try, commit_tries, is_committed, place_among, round_on, start_again } from "./hand.ts";
import { type Curve, LearningPlot } from "./LearningPlot.tsx";
import { TrainControls, Training, TrainNote } from "./TrainControls.tsx";
import { metric_of, useTrained } from "./trained.ts";
import { SettingSliders, setting_in, TriesFigure } from "./tries.tsx";
import { TriesVerdict } from "./words.tsx";

/** For each round, the learning curve of the setting that was trained last. */
const CURVE = kept<Curve | undefined>(undefined);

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
  const { data } = app.state;
  const chosen_round = () => round_on(app, data, metric_rule(app, data));
  const round = chosen_round();
  const trained = useTrained(round);
  const { so_far, all } = trained;
  const task = app.task("learning curve");
  const [curve, keep_curve] = app.kept(CURVE, round_key(round));
  const is_open = is_committed(round);
  const awaits_commit = round.tries.length > 0 && !is_open;

  const train = () =>
    task.start(
      async (run) => {
        const setting = setting_in(app.state);
        const rows = await load_dataset(app, data, task, run.signal);
        // The file may have been read only now. Later changes of the controls do not move this try.
        const own = chosen_round();
        const [, keep] = app.kept(CURVE, round_key(own));
        const metric = metric_of(own);
        const scored = metric_on(rows, { metric });
        await learning_curve(rows, setting, {
          ...run,
          metric,
          on_points: (points) => keep({ setting, points, metric: scored }),
        });
        add_try(app, current(app, own), setting, !app.state.lock);
      },
      () => [...data_grounds(app), app.state.tried],
    );
  const commit = () => commit_tries(app, { ...round, pick: all?.picked ?? round.pick });
  const clear = () => {
    keep_curve(undefined);
    start_again(app, round);
  };
  const curve_place = curve ? place_among(round, curve.setting) : -1;
  return (
    <>
      <TrainControls on_unlock={() => awaits_commit && commit()} />
      <SettingSliders stops={STOPS} />
      <div class="row wrap actions">
        <Button primary disabled={task.running} on_press={train}>
          Train this setting
        </Button>
        {awaits_commit && so_far && (
          <Button disabled={!all || task.running} on_press={commit}>
            Commit and look at the test
          </Button>
        )}
        {round.tries.length > 0 && (
          <Button quiet on_press={clear}>
            Start again
          </Button>
        )}
        {task.running || task.error ? (
          <TaskStatus task={task} unit="trees" />
        ) : (
          <Training task={trained.task} resume={trained.resume} what="tries" />
        )}
      </div>
      <div class="pair tight">
        <TriesFigure round={round} trained={trained} is_open={is_open} />
        {curve && (
          <LearningPlot {...curve} is_open={curve_place >= 0 && curve_place < round.opened} />
        )}
      </div>
      <Verdict>{so_far && <TriesVerdict {...so_far} is_open={is_open} />}</Verdict>
      <TrainNote work={round} />
      {is_open && all && (
        <ToCard work={round}>
          <HandCard round={round} tries={all} />
        </ToCard>
      )}
    </>
  );
}
