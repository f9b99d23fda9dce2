import { is_input_error } from "../text/errors.ts";
import { type Program, type Tasks, Thread } from "./thread.ts";

const QUIET_MS = 5000;

export type Threads<Served extends Tasks> = [Thread<Served>, ...Thread<Served>[]];

let main_thread_may_block = false;

/** For a program with nothing to keep responsive: work for one thread then starts no worker. */
export function let_main_thread_block(): void {
  main_thread_may_block = true;
}

/** Workers of one kind. They start on first use, are reused, and end after a quiet spell. */
export class Pool<Served extends Tasks> {
  readonly #program: Program<Served>;
  readonly #idle = new Map<Thread<Served>, ReturnType<typeof setTimeout>>();

  constructor(program: Program<Served>) {
    this.#program = program;
  }

  /**
   * Lends `work` threads that nobody else uses meanwhile, so `signal` ends these and no others. Where
   * workers are forbidden it gets the main thread alone.
   */
  async lend<Value>(
    count: number,
    signal: AbortSignal | undefined,
    work: (threads: Threads<Served>) => Promise<Value>,
  ): Promise<Value> {
    signal?.throwIfAborted();
    const take = () =>
      count === 1 && main_thread_may_block ? Thread.main(this.#program) : this.#take();
    const taken = await Promise.all(Array.from({ length: count }, take));
    const workers = taken.filter((thread) => thread.is_worker);
    const threads = (workers.length > 0 ? workers : taken.slice(0, 1)) as Threads<Served>;
    const end = (reason: unknown) => {
      for (const thread of threads) thread.end(reason);
    };
    const abort = () => end(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      signal?.throwIfAborted();
      return await work(threads);
    } catch (error) {
      // A refusal leaves a worker sound, but any others may still be at work.
      if (!is_input_error(error) || threads.length > 1) end(error);
      throw error;
    } finally {
      signal?.removeEventListener("abort", abort);
      for (const worker of workers) if (!worker.has_ended) this.#put_back(worker);
    }
  }

  async #take(): Promise<Thread<Served>> {
    const [thread, timer] = [...this.#idle].at(-1) ?? [];
    if (!thread) return Thread.start(this.#program);
    clearTimeout(timer);
    this.#idle.delete(thread);
    return thread.has_ended ? this.#take() : thread;
  }

  #put_back(thread: Thread<Served>): void {
    const timer = setTimeout(() => {
      this.#idle.delete(thread);
      thread.end();
    }, QUIET_MS);
    timer.unref?.();
    this.#idle.set(thread, timer);
  }
}
