// The teacher's side of an assignment: its link, and the key for a list of names.

import type { ComponentChildren, RenderableProps } from "preact";
import { useId } from "preact/hooks";
import { type App, useApp } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { has_address } from "../../app/state/links.ts";
import type { FigureName } from "../../app/state/names.ts";
import { a_text } from "../../app/state/shapes.ts";
import type { Run } from "../../app/state/task.ts";
import { Button } from "../../ui/controls.tsx";
import { DataTable } from "../../ui/DataTable.tsx";
import { type Cell, download_csv } from "../../ui/export.ts";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { Handout } from "./Handout.tsx";

const CLASS_LIST = saved("class-list", a_text, "");

interface Assignment {
  figure: FigureName;
  /** The key for these students, as a table with its header. */
  key_for(names: string[], options: Run & { word: string }): Promise<Cell[][]>;
  /** What else the teacher can download for one student. */
  more?(name: string): ComponentChildren;
}

/** The word that changes every student's numbers. */
export const assignment_word = ({ state }: App): string => state.homework_word ?? state.class_word;

export function AssignmentLink({ figure }: { figure: FigureName }) {
  const app = useApp();
  const class_word = assignment_word(app);
  return (
    <>
      <TextField
        param="class_word"
        label="A word for this class, which changes every answer"
        value={class_word}
        on_change={(homework_word, settled) => app.set({ homework_word }, settled)}
      />
      <Handout state={{ figure, class_word, hide: ["class_word"] }} />
    </>
  );
}

function Key({ figure, key_for, more }: Assignment) {
  const app = useApp();
  const id = useId();
  const word = assignment_word(app);
  const [list, keep] = app.kept(CLASS_LIST);
  const names = list.split("\n").filter((line) => line.trim() !== "");
  const task = app.task<{ asked: string; rows: Cell[][] }>(`key to ${figure}`);
  const asked = JSON.stringify([names, word]);
  const work_out = () =>
    task.start(
      async (run) => ({ asked, rows: await key_for(names, { ...run, word }) }),
      () => [app.kept(CLASS_LIST)[0]],
    );
  // The key to another list or word would mark right answers wrong.
  const rows = task.result?.asked === asked ? task.result.rows : undefined;
  return (
    <div class="stack key">
      <div class="control">
        <label for={id}>For the key, paste your class list, with one name on each line</label>
        <textarea
          id={id}
          rows={4}
          spellcheck={false}
          value={list}
          onInput={(event) => keep(event.currentTarget.value)}
        />
      </div>
      <div class="row wrap">
        <Button primary disabled={names.length === 0 || task.running} on_press={work_out}>
          Work out the key
        </Button>
        {rows && (
          <Button on_press={() => download_csv(`${figure}-key.csv`, rows)}>
            Download the key as CSV
          </Button>
        )}
        {names[0] && more?.(names[0])}
      </div>
      <TaskStatus task={task} unit="students" />
      {rows && <DataTable label="The key" rows={rows} />}
    </div>
  );
}

/** Keys are offered only in the teacher's place of the page itself. An embed is for students. */
export const is_teachers_place = (app: App): boolean =>
  app.state.view === "class" && !app.state.figure && app.shows("class_word") && has_address(app);

export const ForTheTeacher = ({ children, ...assignment }: RenderableProps<Assignment>) =>
  is_teachers_place(useApp()) && (
    <>
      <AssignmentLink figure={assignment.figure} />
      <Key {...assignment} />
      {children}
      <h3 class="as-students">What a student sees</h3>
    </>
  );
