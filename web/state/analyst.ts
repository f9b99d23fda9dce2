// Analyses of a search: at once where it is small, and else in a worker that holds a copy of it.

import type { DayTable, ScoreTable } from "../../wasm/src/core.ts";
import { next_task } from "../../wasm/src/next-task.ts";
import { type Helper, start_helper } from "../../wasm/src/pool/helper.ts";
import { copy_of, handed_over } from "../../wasm/src/pool/parcel.ts";
import { platform } from "../../wasm/src/pool/threads.ts";
import type { Scores } from "../../wasm/src/scores.ts";

type Work<Inputs extends unknown[], Result> = (scores: Scores, ...inputs: Inputs) => Result;

export interface Analysis<Inputs extends unknown[], Result> {
  work: Work<Inputs, Result>;
  place: number;
}

const WORKS: Work<never, unknown>[] = [];

/**
 * Call it at the top of a module: workers run the same script, and so know it by the same place. Its
 * inputs and its result must be plain values.
 */
export const analysis = <Inputs extends unknown[], Result>(
  work: Work<Inputs, Result>,
): Analysis<Inputs, Result> => ({ work, place: WORKS.push(work) - 1 });

let held: Scores;

/** The worker's side. */
export const analyst_tasks = {
  hold(scores: Scores, table: ScoreTable) {
    held = { ...scores, daily: { ...scores.daily, table } };
  },
  analyse: (place: number, experiments: Scores["experiments"], inputs: unknown[]) =>
    WORKS[place]?.({ ...held, experiments }, ...(inputs as never)),
};

const FEW_TRIALS = 250;
const FEW_DAYS = 500;
const IDLE_MS = 10_000;

const is_small = ({ trials, daily }: Scores) =>
  trials.length <= FEW_TRIALS && daily.days.length <= FEW_DAYS;

async function helper_holding(scores: Scores, life: AbortSignal) {
  const helper = await start_helper<typeof analyst_tasks>(await platform(), life);
  if (helper.in_worker) {
    const { table, ...days } = scores.daily;
    const copy = handed_over(await copy_of(table));
    await next_task();
    await helper.call("hold", { ...scores, daily: days } as Scores, copy);
  }
  return helper;
}

interface Finding {
  question?: string;
  experiments?: Scores["experiments"];
  result?: unknown;
  error?: unknown;
  pending?: boolean;
}

/** Serves one search, whatever experiments are added to it. Its worker ends when it falls idle. */
export class Analyst {
  readonly daily: DayTable;
  readonly #findings = new Map<number, Finding>();
  readonly #redraw: () => void;
  #worker: { helper: Promise<Helper<typeof analyst_tasks>>; life: AbortController } | undefined;
  #pending = 0;
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(daily: DayTable, redraw: () => void) {
    this.daily = daily;
    this.#redraw = redraw;
  }

  get busy(): boolean {
    return this.#pending > 0;
  }

  async run<Inputs extends unknown[], Result>(
    { work, place }: Analysis<Inputs, Result>,
    scores: Scores,
    ...inputs: Inputs
  ): Promise<Result> {
    if (is_small(scores)) return work(scores, ...inputs);
    this.#pending += 1;
    clearTimeout(this.#idle);
    if (!this.#worker) {
      const life = new AbortController();
      this.#worker = { life, helper: helper_holding(scores, life.signal) };
    }
    try {
      const helper = await this.#worker.helper;
      if (!helper.in_worker) return await next_task().then(() => work(scores, ...inputs));
      return (await helper.call("analyse", place, scores.experiments, inputs)) as Result;
    } finally {
      this.#pending -= 1;
      // One drawing for all that was asked together, so that its figures agree.
      if (!this.busy) {
        this.#idle = setTimeout(() => this.stop(), IDLE_MS);
        next_task().then(this.#redraw);
      }
    }
  }

  /**
   * For a view that is being drawn: the result or, while that is worked out, the one before it, if
   * any. A redraw follows, which asks again, so a dragged slider never builds up a queue.
   */
  latest<Inputs extends unknown[], Result>(
    asked: Analysis<Inputs, Result>,
    scores: Scores,
    ...inputs: Inputs
  ): Result | undefined {
    const key = { question: JSON.stringify(inputs), experiments: scores.experiments };
    const known = this.#findings.get(asked.place) ?? {};
    const keep = (finding: Finding) => this.#findings.set(asked.place, { ...key, ...finding });
    if (known.pending) return known.result as Result;
    if (known.question === key.question && known.experiments === key.experiments) {
      if (known.error) throw known.error;
      return known.result as Result;
    }
    if (is_small(scores)) {
      const result = asked.work(scores, ...inputs);
      keep({ result });
      return result;
    }
    keep({ result: known.result, pending: true });
    this.run(asked, scores, ...inputs).then(
      (result) => keep({ result }),
      (error) => keep(error.name === "AbortError" ? { question: "" } : { error }),
    );
    return known.result as Result;
  }

  stop(): void {
    clearTimeout(this.#idle);
    this.#worker?.life.abort();
    this.#worker = undefined;
  }
}
