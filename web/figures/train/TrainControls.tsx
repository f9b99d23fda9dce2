import {
  is_public_table,
  type MetricName,
  metric_named,
  PUBLIC_TABLE_NAMES,
} from "../../../wasm/api/boundary.ts";
import { metric_heading } from "../../../wasm/text/metric.ts";
import { useApp } from "../../app/state/app.ts";
import { own_dataset } from "../../app/state/datasets.ts";
import { has_address } from "../../app/state/links.ts";
import { chosen_metric, metrics_on } from "../../app/state/metrics.ts";
import { read_recipe } from "../../app/state/recipe.ts";
import type { State } from "../../app/state/schema.ts";
import type { Task } from "../../app/state/task.ts";
import { all_work, looks_at, rows_chosen, WORK } from "../../app/state/work/records.ts";
import { has_card, type Work } from "../../app/state/work/types.ts";
import { Button, Check, Choice, Controls, Menu, Select } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { Note } from "../../ui/text.tsx";
import { Unsaved } from "../../ui/Unsaved.tsx";
import { DatasetPicker } from "../files/DatasetPicker.tsx";
import { about_data, data_options } from "./data-words.ts";
import { metric_of } from "./trained.ts";
import { KEPT_ELSEWHERE, looks_text } from "./words.tsx";

function MetricMenu() {
  const app = useApp();
  const names = metrics_on(app, app.state.data);
  const [usual] = names;
  if (!usual || !app.shows("metric")) return null;
  return (
    <Select
      label="Metric"
      value={chosen_metric(app, app.state.data) ?? usual}
      options={names.map((name) => [name, metric_heading(metric_named(name))])}
      on_change={(name) => app.set({ metric: name === usual ? "default" : (name as MetricName) })}
    />
  );
}

/** What a search and tuning by hand share: the data, the metric and the lock. */
export function TrainControls({ on_unlock }: { on_unlock(): void }) {
  const app = useApp();
  const { data, table, lock } = app.state;
  // Taking the lock off commits to the pick on screen. Going back to an unlocked link does not.
  const set_lock = (on: boolean) => {
    app.set({ lock: on }, on);
    if (on) return;
    on_unlock();
    app.set({});
  };
  // The public tables share one button, which leads to the one that the playground shows.
  const offered = [data, read_recipe(table).data].find(is_public_table) ?? "sonar";
  const options = {
    ...data_options(["elec2", "market", offered, "file"]),
    [offered]: "Other data sets",
  };
  return (
    <>
      <Controls>
        <Choice param="data" label="Data" options={options} />
        {is_public_table(data) && (
          <Menu param="data" label="Data set" options={data_options(PUBLIC_TABLE_NAMES)} />
        )}
        <MetricMenu />
        {app.shows("lock") && (
          <Check is_switch label="Lock the test" checked={lock} on_change={set_lock} />
        )}
      </Controls>
      {data === "file" && <DatasetPicker on_dataset={own_dataset(app)[1]} />}
    </>
  );
}

/** The values of the controls under which Train shows this record. */
export function controls_for(work: Work): Partial<State> {
  const metric = work.kind === "tune" ? metric_of(work) : read_recipe(work.name).metric;
  const mode = work.kind === "tune" ? "one" : "search";
  return { mode, data: work.data, metric: metric ?? "default" };
}

/** The training of a record's models, and the way to go on with it once it has stopped. */
export const Training = (props: { task: Task<unknown>; resume?: () => void; what: string }) => (
  <>
    <TaskStatus task={props.task} />
    {props.resume && (
      <div>
        <Button on_press={props.resume}>Train the {props.what} again</Button>
      </div>
    )}
  </>
);

export function UnsavedWork() {
  return (
    <Unsaved of={WORK} what={has_address(useApp()) ? "all but your latest work" : "your work"} />
  );
}

export function TrainNote({ work }: { work: Work | undefined }) {
  const app = useApp();
  const { data, lock, figure } = app.state;
  const looks = looks_at(app, work ?? rows_chosen(app, data));
  const is_blank = !work || !has_card(work);
  return (
    <>
      {is_blank && all_work(app).some(has_card) && <Note>{KEPT_ELSEWHERE}</Note>}
      <Note>
        {looks_text(looks, lock, app.shows("lock"))} {!figure && about_data(data).note}
      </Note>
      <UnsavedWork />
    </>
  );
}
