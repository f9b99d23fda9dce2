// What the Python worker does.

import { is_input_error } from "../../text/errors.ts";
import { LAB_CS, LAB_MODELS, type Lab } from "../lab/lab.ts";
import { pairs_of, type Scores } from "../scores.ts";
import { for_python } from "./binding.ts";
import { answer_call, FUNCTION_NAMES, lists_of, type Ran, type RunContext } from "./calls.ts";
import { type Box, type PackedFiles, type PythonHost, start_interpreter } from "./interpreter.ts";
import { type PythonEvent, Transcript } from "./transcript.ts";

export interface PythonCell extends Pick<RunContext, "defaults"> {
  code: string;
  /** The exercise to check afterwards, if it names one. */
  exercise: string;
  /** Runs the code as a part of the lab, counted from 0, with variables of its own. */
  lab?: (Pick<Lab, "prices" | "seed"> & { part: number }) | undefined;
}

// Nothing can stop the main thread but itself, so there a run has a limit.
const SECONDS = 10;
const SECONDS_WITH_TRAINING = 60;
const OUT_OF_TIME =
  "This page does not let Python run in the background, so a run may take " +
  `${SECONDS} seconds, or ${SECONDS_WITH_TRAINING} if it trains models. This one took longer.`;

/** One interpreter's tasks. Where workers are forbidden, several share the main thread. */
export function python_tasks() {
  const context = { searches: [] as Scores[], rows: "" } as RunContext;
  let box: Box;
  let tell: (event: PythonEvent) => void;
  let has_limit = false;
  let clock: { began: number; seconds: number } | undefined;
  /** A fault of the page's own code, which the student's code must not be able to catch. */
  let fault: unknown;

  const is_late = () => !!clock && performance.now() > clock.began + 1000 * clock.seconds;

  const host: PythonHost = {
    names: FUNCTION_NAMES,
    write: (kind, text) => context.transcript.write(kind, text),
    begin_check: () => Object.assign(context, { transcript: new Transcript(), calls: {} }),
    call(name, [positional, named]) {
      try {
        const [value, report] = answer_call(name, positional, named, context);
        return { value: for_python(value), report };
      } catch (error) {
        if (!is_input_error(error)) fault ??= error;
        return { refusal: (error as Error).message };
      }
    },
  };

  return {
    async start(files: PackedFiles, on_event: typeof tell, is_worker: boolean): Promise<void> {
      [tell, has_limit] = [on_event, !is_worker];
      box = await start_interpreter(files, host, has_limit ? is_late : undefined);
    },

    use_scores(scores: Scores): void {
      context.scores = scores;
      box.use_search({ lists: lists_of(scores), higher: pairs_of(scores).metric.higher });
    },

    use_rows(rows: RunContext["rows"]): void {
      context.rows = rows;
    },

    /** Forgets the student's variables. */
    reset(): void {
      context.searches = [];
      box.reset();
    },

    /** Any error that this throws leaves the interpreter unfit for use. */
    run({ code, exercise, defaults, lab }: PythonCell): Ran {
      const [transcript, calls] = [new Transcript(tell), {}];
      let told = -1;
      const after_step = (done: number, total: number) => {
        if (clock) clock.seconds = SECONDS_WITH_TRAINING;
        if (is_late()) throw new Error(OUT_OF_TIME);
        if (done !== told) tell({ kind: "progress", done, total });
        told = done;
      };
      Object.assign(context, { transcript, calls, defaults, after_step });
      if (has_limit)
        clock = { began: performance.now(), seconds: lab ? SECONDS_WITH_TRAINING : SECONDS };
      try {
        const last = lab
          ? box.run_lab(code, { ...lab, ...LAB_MODELS, Cs: LAB_CS })
          : box.run(code, exercise);
        if (fault) throw fault;
        return { outputs: [...transcript.outputs, ...last], calls };
      } catch (error) {
        throw is_late() ? new Error(OUT_OF_TIME) : error;
      } finally {
        clock = undefined;
      }
    },
  };
}
