import { useEffect } from "preact/hooks";
import { plural } from "../../../wasm/text/format.ts";
import { type App, useApp } from "../../app/state/app.ts";
import { data_grounds, own_dataset } from "../../app/state/datasets.ts";
import { is_public_search, on_table, read_recipe, STORED_TABLE } from "../../app/state/recipe.ts";
import { restore_search } from "../../app/state/work/searches.ts";
import { Button } from "../../ui/controls.tsx";
import { Loaded } from "../../ui/Loaded.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { TableNotes } from "./TableNotes.tsx";

function retrain(app: App, name: string): void {
  const task = app.task("retrain");
  task.start(
    (run) => restore_search(app, name, task, run),
    () => data_grounds(app),
  );
}

async function file_picker() {
  const { DatasetPicker } = await import("../files/DatasetPicker.tsx");
  return () => <DatasetPicker on_dataset={own_dataset(useApp())[1]} />;
}

/** The next step towards a link's search: training it, or first picking its file. */
function Retry({ name }: { name: string }) {
  const app = useApp();
  const task = app.task("retrain");
  const is_file = read_recipe(name).data === "file";
  const can_train = task.has_begun && !task.running && (!is_file || own_dataset(app)[0]);
  return (
    <>
      {is_file && <Loaded load={file_picker} />}
      {can_train && (
        <div>
          <Button on_press={() => retrain(app, name)}>Train the link’s search</Button>
        </div>
      )}
    </>
  );
}

/** Says which search is on screen, and trains the one that a link names. */
export function OtherSearch() {
  const app = useApp();
  const name = app.state.table;
  const table = app.table_named(name);
  const task = app.task("retrain");
  useEffect(() => {
    if (!table) retrain(app, name);
    return () => task.cancel();
  }, [name, own_dataset(app)[0]]);
  // The menu of data sets names these.
  if (is_public_search(name) && (table || task.running))
    return table ? <TableNotes /> : <TaskStatus task={task} />;
  const { trials, source } = app.scores;
  return (
    <>
      <div class="banner row wrap">
        {table
          ? `Showing your search: ${plural(trials.length, "setting")} on ${source.name}, seed ${source.seed}.`
          : `This link names a search of its own, ${task.running ? "which is being trained again" : "which has not been trained"}.`}
        <Button quiet on_press={() => app.set(on_table(STORED_TABLE, app.state.k))}>
          Back to Elec2
        </Button>
      </div>
      {table ? <TableNotes /> : <TaskStatus task={task} />}
      {!table && <Retry name={name} />}
    </>
  );
}
