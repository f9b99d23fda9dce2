import { useId } from "preact/hooks";
import { useApp } from "../../app/state/app.ts";
import { saved } from "../../app/state/kept.ts";
import { a_text, maybe } from "../../app/state/shapes.ts";
import { Button, Menu } from "../../ui/controls.tsx";
import { Disclosure, Note } from "../../ui/text.tsx";
import { Unsaved } from "../../ui/Unsaved.tsx";
import { Code } from "./Code.tsx";
import type { Cell, CellRun } from "./cell.ts";
import { Editor } from "./Editor.tsx";
import { examples_of } from "./examples.ts";
import { EXERCISES } from "./exercises.ts";
import { notebook_of } from "./notebook.ts";
import { Outputs, spoken } from "./Outputs.tsx";
import { Busy, LoadFailure } from "./Status.tsx";

const ROOM_FOR_A_PICTURE = 360;

/** The editor's text, once it is not the starting code. Each exercise has its own, as has free play. */
const DRAFT = saved("box-code", maybe(a_text), undefined);

const EXERCISE_TITLES = {
  none: "Free play",
  ...Object.fromEntries(
    Object.entries(EXERCISES).map(([name, { title }], at) => [name, `${at + 1}. ${title}`]),
  ),
};

const OTHER_DATA = "This ran before you changed the data. Run it again for the data shown now.";

/** A run's code, and the way to have it back in the editor. */
const Source = ({ run, edit }: { run: CellRun; edit(code: string): void }) => (
  <div class="source">
    <pre class="call">
      <Code
        text={run.code
          .split("\n", 4)
          .map((line, at) => (at < 3 ? line.slice(0, 200) : "…"))
          .join("\n")}
      />
    </pre>
    <Button quiet on_press={() => edit(run.code)}>
      Edit
    </Button>
  </div>
);

/** An editor with its latest output directly under it. Python loads at the editor's first focus. */
export function PythonBox() {
  const app = useApp();
  const id = useId();
  const notebook = notebook_of(app, "box");
  const { exercise: name, view, figure } = app.state;
  const exercise = name === "none" ? undefined : EXERCISES[name].set_for(app.scores);
  const examples = examples_of(figure ? "play" : view);
  const given = exercise?.start ?? app.starting_code;
  const code_now = () => app.kept(DRAFT, name)[0] ?? given;
  const code = code_now();
  const [latest, ...earlier] = notebook.runs;

  const [, edit] = app.kept(DRAFT, name);
  const run = async (is_done: boolean) => {
    if (notebook.is_running) return;
    if (is_done) edit("");
    if (!(await notebook.run({ code })) && code_now() === "") edit(code);
  };
  const try_example = (example: Cell) => {
    // What the student has written and not yet run is theirs to keep.
    const can_replace = code === "" || notebook.runs.some((run) => run.code === code);
    if (can_replace) edit(example.call ? "" : example.code);
    notebook.run(example);
  };

  return (
    <div class="python" data-grows={latest ? undefined : ROOM_FOR_A_PICTURE}>
      <div class="python-head">
        <label for={id}>Type a call, or any Python</label>
        <Menu param="exercise" label="Exercise" options={EXERCISE_TITLES} />
      </div>
      {exercise && <p class="callout">{exercise.task}</p>}
      <Editor
        id={id}
        code={code}
        placeholder={examples[0].code}
        history={notebook.runs.map((run) => run.code)}
        on_focus={notebook.prepare}
        on_change={edit}
        on_run={run}
      />
      <div class="row wrap">
        <Button
          primary
          disabled={notebook.is_running}
          on_press={() => (code ? run(false) : try_example(examples[0]))}
        >
          Run
        </Button>
        <Button disabled={!notebook.is_running} on_press={() => notebook.runner?.stop()}>
          Stop
        </Button>
        {notebook.runner?.has_variables && !notebook.is_running && (
          <Button quiet on_press={() => notebook.runner?.reset()}>
            Reset variables
          </Button>
        )}
        {given && code !== given && (
          <Button quiet on_press={() => edit(given)}>
            Start again
          </Button>
        )}
        <Busy notebook={notebook} />
        <span id={`${id}-keys`} class="note keys">
          Shift+Enter runs. ↑ brings back earlier code.
        </span>
      </div>
      <LoadFailure notebook={notebook} />
      {latest && (
        <div class="history">
          {latest.code !== code && <Source run={latest} edit={edit} />}
          <Outputs run={latest} />
          {latest.table !== app.state.table && <Note>{OTHER_DATA}</Note>}
        </div>
      )}
      {!exercise && (
        <div class="row wrap examples">
          {examples.map(({ label, ...cell }) => (
            <Button
              key={cell.code}
              disabled={notebook.is_running}
              on_press={() => try_example(cell)}
            >
              {label ?? <code>{cell.code}</code>}
            </Button>
          ))}
        </div>
      )}
      {earlier.length > 0 && (
        <Disclosure title="Earlier runs">
          {earlier.map((run, age) => (
            <div key={age} class="history">
              <Source run={run} edit={edit} />
              <Outputs run={run} />
            </div>
          ))}
        </Disclosure>
      )}
      {code.includes("\n") && <Unsaved of={DRAFT} id={name} what="your code" />}
      <p class="unseen" role="status">
        {latest && spoken(latest)}
      </p>
    </div>
  );
}
