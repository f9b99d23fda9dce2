import { useEffect } from "preact/hooks";
import { type ExperimentName, NEEDS } from "../../../wasm/api/boundary.ts";
import { type App, useApp } from "../../app/state/app.ts";
import { kept } from "../../app/state/kept.ts";
import { Button, Controls, SeedField } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { Unsaved } from "../../ui/Unsaved.tsx";
import { missing } from "./outcomes.ts";
import { OWN_RUNS, type Rerun, run_anew, run_experiments } from "./run.ts";
import * as words from "./words.tsx";

/** For each search's name, the scores to which the reader's earlier runs have been added back. */
const RESTORED = kept<object | undefined>(undefined);

const experiment_task = (app: App) =>
  app.task<{ of: string; rerun: Rerun } | undefined>("experiment");

/** Trains the chosen way's models. The link notes that it did, so that another tab can say so. */
export function RunYourself() {
  const app = useApp();
  const { way: strategy, table, ran, run_seed: seed } = app.state;
  const task = experiment_task(app);
  const [own_runs] = app.kept(OWN_RUNS, table);
  const needs: ExperimentName[] = [...NEEDS[strategy]];
  if (needs.length === 0) return <TaskStatus task={task} />;
  const lacking = missing(
    app.scores,
    strategy === "early_stopping" ? [...needs, "default_seeds"] : needs,
  );
  const of = `${table} ${strategy}`;
  const run = () =>
    task.start(
      async (options) => {
        const experiments = (lacking.length > 0 ? lacking : needs).map((name) => ({ name, seed }));
        const rerun = await run_anew(app, experiments, options);
        app.set({ ran: [...new Set([...app.state.ran, strategy])] });
        return { of, rerun };
      },
      () => [app.state.table, app.state.way],
    );
  const is_lost = ran.includes(strategy) && own_runs.length === 0;
  const news = task.result?.of === of ? words.RERUNS[task.result.rerun] : is_lost && words.LOST_RUN;
  return (
    <>
      <Controls>
        {(strategy === "tpe" || strategy === "early_stopping") && (
          <SeedField param="run_seed" label="Seed of your run" />
        )}
        <Button primary={lacking.length > 0} disabled={task.running} on_press={run}>
          Run it yourself
        </Button>
      </Controls>
      <TaskStatus task={task} />
      <p class="note" role="status">
        {!task.running && news}
      </p>
      {own_runs.length > 0 && <Unsaved of={OWN_RUNS} id={table} what="your runs" />}
    </>
  );
}

/** Adds the reader's earlier runs to scores that have just been loaded or trained. */
function restore_runs(app: App): void {
  const [restored, keep] = app.kept(RESTORED, app.state.table);
  const [own_runs] = app.kept(OWN_RUNS, app.state.table);
  if (restored === app.scores.table) return;
  keep(app.scores.table);
  if (own_runs.length === 0) return;
  experiment_task(app).start((run) => run_experiments(app, own_runs, run).then(() => undefined));
}

/** On a fresh search, trains at once what nobody should leave without: the baseline and the refit. */
export function Essentials() {
  const app = useApp();
  const task = app.task("essentials");
  useEffect(() => {
    const lacking = missing(app.scores, ["default_trees", "refit"]);
    const essentials = lacking.map((name) => ({ name, seed: 0 }));
    if (lacking.length > 0) task.start((run) => run_experiments(app, essentials, run));
    restore_runs(app);
    return () => task.cancel();
  }, [app.scores.table]);
  return <TaskStatus task={task} unit="models retrained" />;
}
