// Carries out an element's runs, and loads and ends the interpreter behind them.

import {
  load_python,
  load_single_calls,
  type PythonEvent,
  type PythonSession,
  type Ran,
  type Scores,
  start_all,
} from "../../../wasm/api/boundary.ts";
import { message_of } from "../../../wasm/text/errors.ts";
import { count } from "../../../wasm/text/format.ts";
import type { App } from "../../app/state/app.ts";
import type { Task } from "../../app/state/task.ts";
import type { CellRun } from "./cell.ts";
import { fixed_defaults, follow_calls } from "./moves.ts";

const MOST_CHARACTERS = 100_000;
const RESTARTED = "Python starts afresh, so run your earlier code again to get its variables back.";
const LOCKED = "The test is locked, and search() would show its scores.";
const NOT_FOLLOWED = "The plots do not show this call, because this page fixes one of its values.";

export class Runner {
  /** While Python loads, the share of it that has arrived. */
  loaded: number | undefined;
  /** Why Python did not load. */
  failure: string | undefined;
  /** Whether any code has run since the last start or reset. */
  has_variables = false;
  readonly #app: App;
  readonly #task: Task<unknown>;
  #session: Promise<PythonSession> | undefined;
  #running: CellRun | undefined;
  #rows_of: Scores | string | undefined;
  #may_train = false;
  #frame = 0;

  constructor(app: App, task: Task<unknown>) {
    this.#app = app;
    this.#task = task;
  }

  /** Fills in the run's outputs. */
  async run(run: CellRun): Promise<void> {
    if (run.code.length > MOST_CHARACTERS) {
      throw new Error(`The code can have at most ${count(MOST_CHARACTERS)} characters.`);
    }
    const app = this.#app;
    // Until then, the stored search lacks its days.
    await start_all();
    const page = { scores: app.scores, defaults: fixed_defaults(app) };
    const ran = run.call
      ? (await load_single_calls()).run_single_call(run.call, page)
      : await this.#in_python(run, page.scores, page.defaults);
    run.outputs = ran.outputs;
    const is_followed = page.scores.table !== app.scores.table || follow_calls(app, ran.calls);
    if (!is_followed && !app.state.figure) run.outputs.push({ kind: "note", text: NOT_FOLLOWED });
  }

  /** Ends the interpreter, as removing the element does. */
  stop(): void {
    this.#task.cancel();
  }

  async reset(): Promise<void> {
    this.#note({ has_variables: false });
    await (await this.#session)?.reset();
  }

  /** The interpreter lives as a task, so that it ends with the element's others. */
  session(): Promise<PythonSession> {
    this.#session ??= new Promise((resolve, reject) => {
      this.#task.start(async ({ signal }) => {
        const ended = new Promise((wake) =>
          signal.addEventListener("abort", () => {
            [this.#session, this.#rows_of] = [undefined, undefined];
            this.#note({ loaded: undefined, has_variables: false });
            wake(reject(signal.reason));
          }),
        );
        const started = this.#load(signal);
        started.then(resolve, (error) => {
          if (signal.aborted) return;
          reject(error);
          this.stop();
          this.#note({ failure: `Python did not start. ${message_of(error)}` });
        });
        await ended;
        (await started).end(signal.reason);
      });
    });
    return this.#session;
  }

  async #load(signal: AbortSignal): Promise<PythonSession> {
    this.#note({ loaded: 0, failure: undefined });
    const [{ PythonSession }] = await Promise.all([load_python(), start_all()]);
    const session = await PythonSession.start({
      on_event: (event) => signal.aborted || this.#hear(event),
      on_download: (loaded) => signal.aborted || this.#note({ loaded }),
    });
    if (!signal.aborted) this.#note({ loaded: undefined });
    return session;
  }

  async #in_python(run: CellRun, scores: Scores, defaults: Record<string, object>): Promise<Ran> {
    const cell = { code: run.code, lab: run.lab, exercise: this.#app.state.exercise, defaults };
    this.#running = run;
    try {
      const session = await this.session();
      this.has_variables = true;
      return await session.run(cell, scores, run.lab ? undefined : await this.#new_rows(run.code));
    } catch (error) {
      const was_stopped = (error as Error).name === "AbortError";
      const cause = was_stopped ? "Stopped." : message_of(error);
      const text = this.failure
        ? "The code has not run."
        : run.lab
          ? cause
          : `${cause} ${RESTARTED}`;
      this.stop();
      return {
        outputs: [...run.outputs, { kind: was_stopped ? "note" : "error", text }],
        calls: {},
      };
    } finally {
      this.#running = undefined;
    }
  }

  /** The rows load only for code that may train, and cross once for each table. */
  async #new_rows(code: string) {
    const { state, scores, table } = this.#app;
    const wanted = state.lock ? LOCKED : scores;
    this.#may_train ||= /\bsearch\b/.test(code);
    if (!this.#may_train || this.#rows_of === wanted) return undefined;
    try {
      const rows = state.lock ? LOCKED : await table.data();
      this.#rows_of = wanted;
      return rows;
    } catch (error) {
      return message_of(error);
    }
  }

  #note(changes: Partial<Runner>): void {
    Object.assign(this, changes);
    this.#app.redraw();
  }

  #hear(event: PythonEvent): void {
    const run = this.#running;
    if (!run) return;
    run.progress = event.kind === "progress" ? event : undefined;
    if (event.kind !== "progress") run.outputs.push(event);
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(this.#app.redraw);
  }
}
