// The file that the reader is working on, their choices for it, and what it has asked.

import { describe_file, type FileSummary } from "../../../wasm/api/boundary.ts";
import {
  type Ask,
  InputError,
  is_input_error,
  is_question,
  type Question,
} from "../../../wasm/text/errors.ts";
import { useApp } from "../../app/state/app.ts";
import { LAST_PICKED } from "../../app/state/datasets.ts";
import { type Kept, kept } from "../../app/state/kept.ts";

const LAST_READ = kept<object | undefined>(undefined);
const IS_OPENING = kept(false);

export interface Draft<Choices, Result = unknown> {
  file: File;
  choices: Choices;
  summary?: FileSummary | undefined;
  /** All that this file has asked, so that an answer can be changed later. */
  asked: Ask[];
  question?: Question | undefined;
  /** Set once the file has been read with these choices. */
  result?: Result | undefined;
}

interface Reader<Choices, Result> {
  /** The choices that a newly picked file was read with before, if any. */
  recall?(file: File): Promise<Choices | undefined>;
  /** With this, the file's columns are found first, and it proposes choices for them. */
  propose?(summary: FileSummary): Choices;
  read(file: File, choices: Choices, signal: AbortSignal): Promise<Result>;
}

/** `used` is the last draft that was read, which a file that fails leaves in place. */
export function useReading<
  Choices extends { sheet?: string | undefined; header?: boolean | undefined },
  Result,
>(key: string, { recall, propose, read }: Reader<Choices, Result>) {
  type Own = Draft<Choices, Result>;
  const app = useApp();
  const task = app.task<Own>(`read ${key}`);
  const [draft, keep] = app.kept(LAST_PICKED as Kept<Own | undefined>, key);
  const [used, keep_used] = app.kept(LAST_READ as Kept<Own | undefined>, key);
  const [opening, set_opening] = app.kept(IS_OPENING, key);

  async function attempt(first: Own, is_new_pick: boolean, signal: AbortSignal): Promise<Own> {
    let next: Own = { ...first, question: undefined, result: undefined };
    const { file } = next;
    if (file === draft?.file) keep(next);
    try {
      // This comes first, since a file may need its sheet or header to be described at all.
      if (is_new_pick) next = { ...next, choices: (await recall?.(file)) ?? next.choices };
      if (propose && !next.summary) {
        const { sheet, header } = next.choices;
        const summary = await describe_file(file, { sheet, header, signal });
        next = { ...next, summary, choices: { ...propose(summary), ...next.choices } };
        signal.throwIfAborted();
        set_opening(false);
        keep(next);
      }
      next = { ...next, result: await read(file, next.choices, signal) };
      keep_used(next);
    } catch (error) {
      signal.throwIfAborted();
      if (!is_question(error)) {
        keep(next);
        const is_new = file !== task.result?.file && is_input_error(error);
        throw is_new ? new InputError(`Cannot read ${file.name}. ${error.message}`) : error;
      }
      const others = next.asked.filter(
        ({ option }) => !error.asks.some((ask) => ask.option === option),
      );
      next = { ...next, question: error, asked: [...others, ...error.asks] };
    }
    keep(next);
    return next;
  }

  async function start(next: Own, is_new_pick = false): Promise<void> {
    set_opening(next.file !== draft?.file);
    await task.start(({ signal }) => attempt(next, is_new_pick, signal));
    // After a cancel, the controls go back to what they were.
    if (!task.running && !task.error) keep(task.result);
  }

  /** Another sheet or header gives other columns, so the choices about columns are dropped. */
  function choose(changes: Partial<Choices>, from = draft): void {
    if (!from) return;
    const asked = from.asked.filter(({ option }) => option === "sheet");
    const { sheet } = from.choices;
    const fresh = {
      file: from.file,
      choices: { ...(sheet && { sheet }), ...changes } as Choices,
      asked,
    };
    start(
      "sheet" in changes || "header" in changes
        ? fresh
        : { ...from, choices: { ...from.choices, ...changes } },
    );
  }

  const open = (file: File) => start({ file, choices: {} as Choices, asked: [] }, true);
  return { task, draft, used, open, choose, resting: opening && task.running };
}
