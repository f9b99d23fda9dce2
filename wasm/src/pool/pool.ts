import { whole } from "../checks.ts";
import { type Candidate, type Cells, core, type Fold } from "../core.ts";
import { InputError } from "../errors.ts";
import { count } from "../format.ts";
import { breathe } from "../next-task.ts";
import { cost_of } from "../setting.ts";
import { type Helper, start_helper, with_life } from "./helper.ts";
import { copy_of, handed_over } from "./parcel.ts";
import type { Platform } from "./threads.ts";

export interface Progress {
  done: number;
  total: number;
  /** The share of the work that is done, counting long candidates for more. */
  fraction: number;
}

export interface RunOptions {
  /** At most this many; by default one for each core. Results do not depend on it. */
  workers?: number;
  signal?: AbortSignal;
  on_progress?: (progress: Progress) => void;
}

export const RUN_OPTIONS = ["workers", "signal", "on_progress"] as const;

export const SCORINGS = ["roc_auc", "accuracy"] as const;
export type Scoring = (typeof SCORINGS)[number];

/** What every candidate of a search is fitted and scored on. */
export interface Job {
  data: Cells;
  folds: Fold[];
  /** By default accuracy. */
  scoring?: Scoring;
  /** What a candidate marked `refit` is fitted and scored on, in place of the folds. */
  holdout?: Fold | undefined;
  /** Some candidates are logistic regression, which holds a scaled copy of the data. */
  scales?: boolean;
}

/** A helper with the job's data in its memory. */
export interface Seat extends Helper {
  scorer: number;
}

const MEGABYTE = 2 ** 20;
const MOST_BYTES_A_WORKER = 1900 * MEGABYTE;
const MOST_DEFAULT_WORKERS = 16;
const BATCH_MS = 30;

function seats_for({ data, folds, scales }: Job, host: Platform, wanted: number): number {
  const rows = data.labels.length;
  const columns = data.values.length / rows;
  const cell_bytes = data.values.byteLength * (scales ? 2 : 1);
  const histograms = Math.min(128, 2 * columns) * MEGABYTE;
  const row_bytes = 96 + folds.length * (8 + 7 * columns);
  const heap = 24 * MEGABYTE + cell_bytes + histograms + rows * row_bytes;
  if (heap > MOST_BYTES_A_WORKER) {
    throw new InputError(
      `${count(rows)} rows of ${count(columns)} columns need about ${count(Math.round(heap / MEGABYTE))} MB, ` +
        `and a worker can hold ${count(MOST_BYTES_A_WORKER / MEGABYTE)} MB. Use fewer rows or columns.`,
    );
  }
  // Beside its heap, a worker holds the message that brought the data.
  return Math.max(1, Math.min(wanted, Math.floor(host.memory / (heap + data.values.byteLength))));
}

/** Seats at most `most` helpers at the job for as long as `work` runs. */
export function with_seats<Value>(
  job: Job,
  most: number,
  { workers, signal }: RunOptions,
  work: (seats: [Seat, ...Seat[]]) => Promise<Value>,
): Promise<Value> {
  return with_life(signal, async (life, host) => {
    const asked = whole("workers", workers ?? Math.min(host.cores, MOST_DEFAULT_WORKERS), 1, 64);
    const size = seats_for(job, host, Math.min(asked, most));
    const helpers = await Promise.all(Array.from({ length: size }, () => start_helper(host, life)));
    const threads = helpers.filter((helper) => helper.in_worker);
    const cells = { values: job.data.values, labels: job.data.labels };
    const { folds, holdout, scoring } = job;
    const all_folds = holdout ? [...folds, holdout] : folds;
    const seat = async (helper: Helper, ...rows: [Cells, Fold[]]): Promise<Seat> => {
      const scorer = await helper.call("open_scorer", ...rows, scoring === "roc_auc", !!holdout);
      if (!helper.in_worker) life.addEventListener("abort", () => core.close_scorer(scorer));
      return { ...helper, scorer };
    };
    const seat_thread = async (thread: Helper) =>
      seat(
        thread,
        handed_over(await copy_of(cells)),
        handed_over(await Promise.all(all_folds.map(copy_of))),
      );
    const seats = await Promise.all(
      threads.length ? threads.map(seat_thread) : [seat(helpers[0] as Helper, cells, all_folds)],
    );
    return work(seats as [Seat, ...Seat[]]);
  });
}

/**
 * In order of drawing, so that a cancelled search is still a fair sample, but for the last few:
 * those go longest first, so that no worker is left running alone.
 */
export function dealing_order(costs: number[], seats: number): number[] {
  const order = [...costs.keys()];
  const tail = seats > 1 ? order.splice(-6 * seats) : [];
  return order.concat(tail.sort((a, b) => (costs[b] ?? 0) - (costs[a] ?? 0)));
}

export type OnScored = (index: number, totals: number[], progress: Progress) => void;

/** Keeps the seats busy until every candidate is scored. */
export async function deal_candidates(
  seats: Seat[],
  candidates: Candidate[],
  on_scored: OnScored,
): Promise<void> {
  const costs = candidates.map(cost_of);
  const all_cost = costs.reduce((sum, cost) => sum + cost, 0);
  const queue = dealing_order(costs, seats.length);
  let [done, spent] = [0, 0];

  const keep_busy = async (seat: Seat) => {
    // Quick candidates go several to a message, or the messages would take longer than the work.
    for (let size = 1; queue.length > 0; ) {
      const batch = queue.splice(0, Math.min(size, Math.ceil(queue.length / seats.length / 2)));
      const began = performance.now();
      const dealt = batch.map((index) => candidates[index] as Candidate);
      const scored = await seat.call("score", seat.scorer, dealt);
      size = performance.now() - began < BATCH_MS / 2 ? size * 2 : Math.ceil(size / 2);
      batch.forEach((index, place) => {
        done += 1;
        spent += costs[index] ?? 0;
        const fraction = done === candidates.length ? 1 : spent / all_cost;
        on_scored(index, scored[place] as number[], { done, total: candidates.length, fraction });
      });
    }
  };
  await Promise.all(seats.map(keep_busy));
}

/** Each candidate's total in each block, in the candidates' order. */
export async function score_candidates(
  seats: Seat[],
  candidates: Candidate[],
  on_progress?: RunOptions["on_progress"],
): Promise<number[][]> {
  const results: number[][] = new Array(candidates.length);
  await deal_candidates(seats, candidates, (index, totals, progress) => {
    results[index] = totals;
    on_progress?.(progress);
  });
  return results;
}

const NO_ROWS = { train: new Uint32Array(), scored: new Uint32Array() };

/** Each block's weight, without copying the folds' rows into the core. */
export const block_weights = (folds: Fold[]): number[] =>
  core.block_weights(folds.map((fold) => ({ ...fold, ...NO_ROWS })));

/** Scores the candidates on the job's folds in workers, as a ScoreTable. */
export async function score_table(job: Job, candidates: Candidate[], options: RunOptions) {
  const totals = await with_seats(job, candidates.length, options, (seats) =>
    score_candidates(seats, candidates, options.on_progress),
  );
  await breathe();
  return core.tabulate(totals, block_weights(job.folds));
}
