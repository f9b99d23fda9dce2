import { useEffect } from "preact/hooks";
import { type ExperimentName, NEEDS, type Strategy } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { kept } from "../../app/state/kept.ts";
import { Button, Controls, SeedField } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { missing } from "./outcomes.ts";
import { type Rerun, run_experiments } from "./run.ts";
import * as words from "./words.tsx";

const RAN_HERE = kept<Strategy[]>([]);

/** Trains the chosen way's models. The link notes that it did, so that a reload can own up. */
export function RunYourself() {
  const app = useApp();
  const { way: strategy, table, ran } = app.state;
  const task = app.task<{ of: string; rerun: Rerun }>("experiment");
  const [ran_here, keep] = app.kept(RAN_HERE);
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
        const rerun = await run_experiments(app, lacking.length > 0 ? lacking : needs, options);
        keep([...ran_here, strategy]);
        app.set({ ran: [...new Set([...app.state.ran, strategy])] });
        return { of, rerun };
      },
      () => [app.state.table, app.state.way],
    );
  const is_lost = ran.includes(strategy) && !ran_here.includes(strategy);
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
    </>
  );
}

/** On a fresh search, trains at once what nobody should leave without: the baseline and the refit. */
export function Essentials() {
  const app = useApp();
  const task = app.task("essentials");
  useEffect(() => {
    const lacking = missing(app.scores, ["default_trees", "refit"]);
    if (lacking.length > 0) task.start((run) => run_experiments(app, lacking, run));
    return () => task.cancel();
  }, [app.scores.table]);
  return <TaskStatus task={task} unit="models retrained" />;
}
