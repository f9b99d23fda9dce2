// One student's Python, as the page sees it. Its worker holds their variables, so it lasts until `end`.

import { proxy } from "comlink";
import loaders from "pyodide-files";
import { Thread } from "../../workers/thread.ts";
import type { Dataset } from "../dataset.ts";
import { once } from "../once.ts";
import type { Scores } from "../scores.ts";
import type { PackedFiles } from "./interpreter.ts";
import type { PythonCell, python_tasks } from "./tasks.ts";
import type { PythonEvent } from "./transcript.ts";

type PythonThread = Thread<ReturnType<typeof python_tasks>>;

export interface SessionOptions {
  /** Hears what a run prints while it goes on. The run's result holds all of it again. */
  on_event(event: PythonEvent): void;
  /** Hears the share of Python that has arrived. */
  on_download(fraction: number): void;
}

/** The page keeps each piece that it has, so a second element or a second try fetches only the rest. */
async function download(on_download: SessionOptions["on_download"]): Promise<PackedFiles> {
  const total = Object.values(loaders).flat().length;
  let done = 0;
  const files: PackedFiles = {};
  for (const [name, pieces] of Object.entries(loaders)) {
    files[name] = "";
    // In turn, since pieces that share the line would all arrive at the end.
    for (const load of pieces) {
      files[name] += (await load()).default;
      on_download(++done / total);
    }
  }
  return files;
}

export class PythonSession {
  readonly #thread: PythonThread;
  readonly #ready: () => Promise<void>;
  #scores: Scores | undefined;

  private constructor(thread: PythonThread, ready: () => Promise<void>) {
    this.#thread = thread;
    this.#ready = ready;
  }

  static async start({ on_event, on_download }: SessionOptions): Promise<PythonSession> {
    const files = await download(on_download);
    const thread = await Thread.start({
      script: () => import("worker:wasm/api/python/serve-tasks.ts"),
      tasks: async () => ({ tasks: (await import("./tasks.ts")).python_tasks() }),
    });
    const ready = once(() => thread.call("start", files, proxy(on_event), thread.is_worker));
    try {
      // On the main thread, starting would hold up the student's typing, so it waits for a run.
      if (thread.is_worker) await ready();
    } catch (error) {
      thread.end();
      throw error;
    }
    return new PythonSession(thread, ready);
  }

  /** `rows` are for search() to train on, or the reason why it cannot; without any, the last stand. */
  async run(cell: PythonCell, scores: Scores, rows?: Dataset | string) {
    const thread = this.#thread;
    await this.#ready();
    if (scores !== this.#scores) await thread.call("use_scores", scores);
    this.#scores = scores;
    if (rows !== undefined) await thread.call("use_rows", rows);
    return thread.call("run", cell);
  }

  /** Forgets the student's variables. */
  async reset(): Promise<void> {
    if (this.#scores) await this.#thread.call("reset");
  }

  end(reason?: unknown): void {
    this.#thread.end(reason);
  }
}
