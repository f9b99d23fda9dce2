import type { Progress, RunOptions } from "../../../wasm/api/boundary.ts";
import { message_of } from "../../../wasm/text/errors.ts";

export type Run = Required<Pick<RunOptions, "signal" | "on_progress">>;

const PACE_SECONDS = 0.5;

/** Long work with progress and cancel. Failed or cancelled work leaves the last result in place. */
export class Task<Result> {
  result: Result | undefined;
  progress: Progress | undefined;
  /** Unknown until the work's pace has been seen. */
  seconds_left: number | undefined;
  has_begun = false;
  /** The first progress: what came before it, such as a download, says nothing of the pace. */
  #first: { time: number; fraction: number } | undefined;
  #awaited: Task<unknown> | undefined;
  #stop: AbortController | undefined;
  #failure: { message: string; stands(): boolean } | undefined;
  readonly #waiting: (() => void)[] = [];
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get running(): boolean {
    return this.#stop !== undefined;
  }

  get is_waiting(): boolean {
    return this.#awaited?.running ?? false;
  }

  get error(): string | undefined {
    if (!this.#failure?.stands()) this.#failure = undefined;
    return this.#failure?.message;
  }

  /**
   * Replaces any work under way. Gives the result, or undefined where there is no new one. An error
   * lasts until one of `grounds` changes, since the reader may then have mended its cause.
   */
  async start(
    work: (run: Run) => Promise<Result>,
    grounds = (): unknown[] => [],
  ): Promise<Result | undefined> {
    this.cancel();
    const stop = new AbortController();
    this.#awaited = undefined;
    this.#first = undefined;
    const note = (changes: Partial<Task<Result>>) => {
      if (this.#stop !== stop) return;
      Object.assign(this, changes);
      this.#changed();
    };
    this.#stop = stop;
    this.#failure = undefined;
    note({ progress: undefined, has_begun: true });
    try {
      const result = await work({
        signal: stop.signal,
        on_progress: (progress) => {
          if (this.#stop === stop) note({ progress, seconds_left: this.#time_left(progress) });
        },
      });
      note({ result });
      return this.#stop === stop ? result : undefined;
    } catch (error) {
      const then = grounds();
      const stands = () => grounds().every((ground, at) => ground === then[at]);
      if (!stop.signal.aborted) this.#failure = { message: message_of(error), stands };
      note({});
      return undefined;
    } finally {
      if (this.#stop === stop) {
        this.#stop = undefined;
        for (const wake of this.#waiting.splice(0)) wake();
      }
      this.#changed();
    }
  }

  #time_left({ fraction }: Progress): number | undefined {
    const time = performance.now() / 1000;
    // Work in several stages counts from nought in each.
    if (!this.#first || fraction < (this.progress?.fraction ?? 0)) this.#first = { time, fraction };
    const [spent, done] = [time - this.#first.time, fraction - this.#first.fraction];
    return spent >= PACE_SECONDS && done > 0 ? (spent / done) * (1 - fraction) : undefined;
  }

  /**
   * Lets this task's work wait until the other task is idle, even if that is started again
   * meanwhile.
   */
  async wait_for(other: Task<unknown>, signal: AbortSignal): Promise<void> {
    if (!other.running) return;
    this.#awaited = other;
    await new Promise<void>((wake) => {
      other.#waiting.push(wake);
      signal.addEventListener("abort", () => wake());
    });
    signal.throwIfAborted();
    this.#awaited = undefined;
  }

  cancel(): void {
    this.#stop?.abort();
  }
}
