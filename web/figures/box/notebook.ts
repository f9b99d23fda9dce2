// An element's runs of Python so far. What carries them out loads on first use: see runner.ts.

import { message_of } from "../../../wasm/text/errors.ts";
import type { App } from "../../app/state/app.ts";
import type { Cell, CellRun } from "./cell.ts";
import type { Runner } from "./runner.ts";

const RUNS_KEPT = 30;

const notebooks = new WeakMap<App, Record<string, Notebook>>();

/** The box and the lab each have their own runs and their own interpreter. */
export function notebook_of(app: App, name: "box" | "lab"): Notebook {
  const own = notebooks.get(app) ?? {};
  notebooks.set(app, own);
  own[name] ??= new Notebook(app, name);
  return own[name];
}

export class Notebook {
  /** The latest first. */
  runs: CellRun[] = [];
  runner: Runner | undefined;
  readonly #app: App;
  readonly #name: string;

  constructor(app: App, name: string) {
    this.#app = app;
    this.#name = name;
  }

  get is_running(): boolean {
    return this.runs[0]?.is_running ?? false;
  }

  /** Starts to load Python. A failure here shows again at the next run. */
  prepare = (): void => {
    this.#loaded()
      .then((runner) => runner.session())
      .catch(() => {});
  };

  /** Gives whether the code ran to its end. */
  async run(cell: Cell): Promise<boolean> {
    if (this.is_running || cell.code.trim() === "") return false;
    const run: CellRun = { ...cell, table: this.#app.state.table, outputs: [], is_running: true };
    this.runs = [run, ...this.runs].slice(0, RUNS_KEPT);
    this.#app.redraw();
    try {
      await (await this.#loaded()).run(run);
    } catch (error) {
      run.outputs.push({ kind: "error", text: message_of(error) });
    }
    run.is_running = false;
    this.#app.redraw();
    return run.outputs.every(({ kind }) => kind !== "error");
  }

  async #loaded(): Promise<Runner> {
    const { Runner } = await import("./runner.ts");
    this.runner ??= new Runner(this.#app, this.#app.task(`python ${this.#name}`));
    return this.runner;
  }
}
