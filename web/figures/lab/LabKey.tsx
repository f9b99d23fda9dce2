import { type LabKey as Key, lab_key } from "../../../wasm/api/boundary.ts";
import { answers_text, LAB_PARTS } from "../../../wasm/text/lab.ts";
import { useApp } from "../../app/state/app.ts";
import { Button } from "../../ui/controls.tsx";
import { DataTable } from "../../ui/DataTable.tsx";
import { download_csv } from "../../ui/export.ts";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { NotebookButton } from "./NotebookButton.tsx";

const rows_of = (keys: Key[]) => [
  ["Student", "Seed", ...LAB_PARTS.map(({ title }, at) => `${at + 1}. ${title}`)],
  ...keys.map((key) => [key.name, key.seed, ...answers_text(key)]),
];

/** The numbers that each of these students' cards should show. */
export function LabKey({ names, word }: { names: string[]; word: string }) {
  const task = useApp().task<{ asked: string; keys: Key[] }>("lab key");
  const asked = JSON.stringify([names, word]);
  const keys = task.result?.asked === asked ? task.result.keys : undefined;
  const work_out = () =>
    task.start(async (run) => ({ asked, keys: await lab_key(names, { word, ...run }) }));
  return (
    <div class="stack">
      <div class="row wrap">
        {keys ? (
          <Button on_press={() => download_csv("lab-key.csv", rows_of(keys))}>
            Download the key as CSV
          </Button>
        ) : (
          <Button primary disabled={task.running || names.length === 0} on_press={work_out}>
            Work out the lab’s key
          </Button>
        )}
        {names[0] && <NotebookButton name={names[0]} word={word} solved />}
      </div>
      <TaskStatus task={task} unit="students" />
      {keys && <DataTable label="The lab’s key" rows={rows_of(keys)} />}
    </div>
  );
}
