import { useId, useState } from "preact/hooks";
import type { Lab } from "../../../wasm/api/boundary.ts";
import { LAB_PARTS, type LabPart } from "../../../wasm/text/lab.ts";
import { useApp } from "../../app/state/app.ts";
import { Button } from "../../ui/controls.tsx";
import { Disclosure } from "../../ui/text.tsx";
import { Unsaved } from "../../ui/Unsaved.tsx";
import { Editor } from "../box/Editor.tsx";
import { notebook_of } from "../box/notebook.ts";
import { Outputs, spoken } from "../box/Outputs.tsx";
import { Busy, LoadFailure } from "../box/Status.tsx";
import { NAMES, TASKS, type Task } from "./tasks.ts";
import { DRAFT, pass_of } from "./work.ts";

const with_code = (text: string) =>
  text.split("`").map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece));

function TaskText({ at }: { at: number }) {
  const [{ title, points }, { text, formula, uses }] = [
    LAB_PARTS[at] as LabPart,
    TASKS[at] as Task,
  ];
  return (
    <div class="stack">
      <h3>
        {at + 1}. {title} <span class="note">{points} points</span>
      </h3>
      {text.map((paragraph) => (
        <p key={paragraph}>{with_code(paragraph)}</p>
      ))}
      {formula && <pre class="callout">{formula}</pre>}
      <Disclosure title="What you can use" starts_open>
        {uses.map((name) => (
          <p key={name} class="note lab-name">
            <code>{name}</code> {NAMES[name]}
          </p>
        ))}
      </Disclosure>
    </div>
  );
}

/** One part, counted from 0: its task, and an editor whose every run is checked. */
export function Part({ lab, at, next }: { lab: Lab; at: number; next(): void }) {
  const app = useApp();
  const id = useId();
  const notebook = notebook_of(app, "lab");
  const [{ answer }, { start, lesson }] = [LAB_PARTS[at] as LabPart, TASKS[at] as Task];
  const [code = start, edit] = app.kept(DRAFT, `${at + 1}`);
  const [pass, keep_pass] = pass_of(app, lab, at);
  const latest = notebook.runs.find((run) => run.lab?.part === at && run.lab.seed === lab.seed);

  // The editor's own undo does not reach a text that a button has put there.
  const [swap, set_swap] = useState<{ from: string; to: string }>();
  const replace = (to: string) => {
    set_swap({ from: code, to });
    edit(to);
  };

  const run = async () => {
    if (!(await notebook.run({ code, lab: { prices: lab.prices, seed: lab.seed, part: at } })))
      return;
    const verdict = notebook.runs[0]?.outputs.at(-1);
    if (verdict?.kind === "passed") keep_pass({ code, numbers: verdict.numbers ?? [] });
  };
  const praise = (numbers: number[]) =>
    `On your prices: ${answer(numbers)}. ${lesson?.(numbers) ?? ""}`;
  const worded = latest && {
    ...latest,
    outputs: latest.outputs.map((output) =>
      output.kind === "passed" ? { ...output, text: praise(output.numbers ?? []) } : output,
    ),
  };

  return (
    <div class="lab-part">
      <TaskText at={at} />
      <div class="python">
        <label class="python-head" for={id}>
          Your code for part {at + 1}
        </label>
        <Editor id={id} code={code} on_focus={notebook.prepare} on_change={edit} on_run={run} />
        <div class="row wrap">
          <Button primary={!pass} disabled={notebook.is_running} on_press={run}>
            Run and check
          </Button>
          <Button disabled={!notebook.is_running} on_press={() => notebook.runner?.stop()}>
            Stop
          </Button>
          {code !== start && (
            <Button quiet on_press={() => replace(start)}>
              Start again
            </Button>
          )}
          {swap?.to === code && (
            <Button quiet on_press={() => edit(swap.from)}>
              Undo
            </Button>
          )}
          <Busy notebook={notebook} />
          <span id={`${id}-keys`} class="note keys">
            Shift+Enter runs.
          </span>
        </div>
        <LoadFailure notebook={notebook} />
        {worded && (
          <div class="history">
            <Outputs run={worded} />
          </div>
        )}
        {pass && (
          <div class="row wrap">
            <Button primary on_press={next}>
              {at + 1 < TASKS.length ? `On to part ${at + 2}` : "See your card"}
            </Button>
            {pass.code !== code && (
              <Button quiet on_press={() => replace(pass.code)}>
                Bring back the code that passed
              </Button>
            )}
          </div>
        )}
        <Unsaved of={DRAFT} id={`${at + 1}`} what="your code and your points" />
        <p class="unseen" role="status">
          {worded && spoken(worded)}
        </p>
      </div>
    </div>
  );
}
