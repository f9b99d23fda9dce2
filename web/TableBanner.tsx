import { useEffect } from "preact/hooks";
import { plural } from "../wasm/src/format.ts";
import { search } from "../wasm/src/search.ts";
import { type App, useApp } from "./state/app.ts";
import { data_grounds, load_dataset } from "./state/datasets.ts";
import { on_table, read_recipe, STORED_TABLE } from "./state/recipe.ts";
import { Button } from "./ui/controls.tsx";
import { TaskStatus } from "./ui/TaskStatus.tsx";

function retrain(app: App, name: string): void {
  const grounds = () => data_grounds(app);
  app.task("retrain").start(async (run) => {
    const { data: source, ...recipe } = read_recipe(name);
    const data = await load_dataset(app, source, run.signal);
    const scores = await search(data, { ...run, ...recipe });
    // Part of a search is not the one that the link names.
    run.signal.throwIfAborted();
    app.keep_table(name, { scores, data: async () => data });
  }, grounds);
}

/** Says which search is on screen when it is not the lesson's, and trains the one that a link names. */
export function TableBanner() {
  const app = useApp();
  const name = app.state.table;
  const table = app.table_named(name);
  const task = app.task("retrain");
  useEffect(() => {
    if (!table) retrain(app, name);
    return () => task.cancel();
  }, [name]);
  if (name === STORED_TABLE) return null;
  const { trials, source } = app.scores;
  return (
    <>
      <div class="banner row wrap">
        {table
          ? `Showing your search: ${plural(trials.length, "setting")} on ${source.name}, seed ${source.seed}.`
          : `This link names a search of its own, ${task.running ? "which is being trained again" : "which has not been trained"}.`}
        <Button quiet on_press={() => app.set(on_table(STORED_TABLE, app.state.k))}>
          Back to the lesson’s
        </Button>
      </div>
      {!table && <TaskStatus task={task} />}
      {!table && task.has_begun && !task.running && (
        <div>
          <Button on_press={() => retrain(app, name)}>Train the link’s search</Button>
        </div>
      )}
    </>
  );
}
