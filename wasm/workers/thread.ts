import { wrap } from "comlink";
import { core_bytes } from "../bindings/full-core.ts";
import { pass_errors_whole } from "./errors.ts";
import { platform, type Spawned } from "./platform.ts";

export type Tasks = Record<string, (...values: never) => unknown>;
export type Result<Task extends Tasks[string]> = Promise<Awaited<ReturnType<Task>>>;
type Callable = Record<PropertyKey, (...values: unknown[]) => unknown>;

/** Where a kind of worker's code comes from. Neither part loads before it is needed. */
export interface Program<Served extends Tasks> {
  /** The text of a script that calls `serve`. */
  script(): Promise<{ default: string }>;
  /** The same tasks, for the main thread. */
  tasks(): Promise<{ tasks: Served }>;
}

/** A worker with a core of its own or, where the host forbids workers, the main thread. */
export class Thread<Served extends Tasks> {
  #tasks: Callable = {};
  #worker: Spawned | undefined;
  #end: { reason: unknown } | undefined;
  readonly #pending = new Set<(reason: unknown) => void>();

  static async start<Served extends Tasks>(program: Program<Served>): Promise<Thread<Served>> {
    const [host, script] = await Promise.all([platform(), program.script()]);
    const thread = new Thread<Served>();
    try {
      pass_errors_whole();
      thread.#worker = host.spawn(script.default, (cause) =>
        thread.end(new Error(`A worker stopped: ${cause}`)),
      );
      thread.#tasks = wrap(thread.#worker.endpoint) as unknown as Callable;
      await thread.#send("instantiate", [core_bytes]);
      return thread;
    } catch {
      thread.end();
      return Thread.main(program);
    }
  }

  static async main<Served extends Tasks>(program: Program<Served>): Promise<Thread<Served>> {
    const thread = new Thread<Served>();
    thread.#tasks = (await program.tasks()).tasks as unknown as Callable;
    return thread;
  }

  get is_worker(): boolean {
    return this.#worker !== undefined;
  }

  get has_ended(): boolean {
    return this.#end !== undefined;
  }

  call<Name extends keyof Served>(
    name: Name,
    ...values: Parameters<Served[Name]>
  ): Result<Served[Name]> {
    return this.#send(name, values) as Result<Served[Name]>;
  }

  /** Rejects this thread's pending calls, and all later ones, with `reason`. */
  end(reason?: unknown): void {
    this.#end ??= { reason };
    this.#worker?.end();
    for (const reject of this.#pending) reject(reason);
  }

  #send(name: PropertyKey, values: unknown[]): Promise<unknown> {
    if (this.#end) return Promise.reject(this.#end.reason);
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      this.#worker?.keep_process(true);
      (async () => this.#tasks[name]?.(...values))()
        .then(resolve, reject)
        .finally(() => {
          this.#pending.delete(reject);
          this.#worker?.keep_process(this.#pending.size > 0);
        });
    });
  }
}
