import { type AuditOptions, audit, type Audit as Result } from "../../../wasm/api/boundary.ts";
import { is_input_error, is_question, LogQuestion } from "../../../wasm/text/errors.ts";
import { useApp } from "../../app/state/app.ts";
import { offered_file } from "../../app/state/datasets.ts";
import { Button, Controls } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { Disclosure, Note } from "../../ui/text.tsx";
import { Answers, OpenQuestion } from "../files/Asked.tsx";
import { FileControls, FilePicker } from "../files/FilePicker.tsx";
import { SeveralFiles } from "../files/folders.ts";
import { useReading } from "../files/reading.ts";
import { Findings } from "./Findings.tsx";
import { Judging } from "./Judging.tsx";
import { sample_log } from "./sample.ts";
import { HAVE_CONTROLS, Understood } from "./Understood.tsx";
import * as words from "./words.tsx";

const HowToExport = () => (
  <Disclosure title={words.EXPORT_TITLE}>
    <dl class="exports">
      {Object.entries(words.EXPORTS).map(([tool, how]) => (
        <div key={tool}>
          <dt>{tool}</dt>
          <dd>{/^[A-Z]/.test(how) ? how : <code>{how}</code>}</dd>
        </div>
      ))}
    </dl>
    <Note>{words.EXPORT_OTHER}</Note>
  </Disclosure>
);

function ToTrain({ file }: { file: File }) {
  const app = useApp();
  if (app.state.figure || !app.state.views.includes("train")) return null;
  const go = () => {
    offered_file(app)[1](file);
    app.set({ view: "train", mode: "search", data: "file" });
  };
  return (
    <div>
      <Button primary on_press={go}>
        {words.TO_TRAIN}
      </Button>
    </div>
  );
}

/** A baseline that no longer competes gives way to the median, and does not block the change. */
async function read(file: File, options: AuditOptions, signal: AbortSignal): Promise<Result> {
  try {
    return await audit(file instanceof SeveralFiles ? file.files : file, { ...options, signal });
  } catch (error) {
    if (options.baseline === undefined || !is_input_error(error) || is_question(error)) throw error;
    return read(file, { ...options, baseline: undefined }, signal);
  }
}

export function Audit() {
  const reading = useReading<AuditOptions, Result>("log", { read });
  const { task, draft, open, resting } = reading;
  // The last file that gave a result or a question. One that is refused leaves it on screen.
  const shown = task.result;
  // A change made while the last one is still being worked out adds to it.
  const latest = task.running && draft?.file === shown?.file ? draft : shown;
  const choose = (changes: AuditOptions) => reading.choose(changes, latest);
  const open_log = shown?.question instanceof LogQuestion ? shown.question : undefined;
  return (
    <>
      <FilePicker label={words.PICK} on_file={open} takes_several />
      {!shown && (
        <div data-grows={900}>
          <Button on_press={() => open(sample_log())}>{words.TRY_SAMPLE}</Button>
        </div>
      )}
      {/* The key folds it away once there is something to show. */}
      <HowToExport key={shown?.file} />
      {(task.error || resting) && <TaskStatus task={task} reads />}
      {shown && (
        <FileControls resting={resting}>
          {shown.result || open_log ? (
            <Understood draft={shown} question={open_log} change={choose}>
              {open_log?.log.looks_like_data && <ToTrain file={shown.file} />}
            </Understood>
          ) : (
            <>
              <OpenQuestion draft={shown} choose={choose} />
              <Controls>
                <Answers draft={shown} choose={choose} have_own={HAVE_CONTROLS} />
              </Controls>
            </>
          )}
          {shown.result && <Judging audit={shown.result} options={shown.choices} change={choose} />}
        </FileControls>
      )}
      {shown?.result && <Findings audit={shown.result} name={shown.file.name} />}
    </>
  );
}
