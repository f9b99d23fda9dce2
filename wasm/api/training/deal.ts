// Deals a job's candidates to its trainers.

import { type Candidate, core, type Fold } from "../../bindings/core.ts";
import type { Progress, RunOptions } from "../run-options.ts";
import { cost_of } from "../setting.ts";
import type { Job } from "./job.ts";
import { type Trainer, with_trainers } from "./trainers.ts";

const BATCH_MS = 30;

/**
 * In order of drawing, so that a cancelled search is still a fair sample, but for the last few:
 * those go longest first, so that no worker is left running alone.
 */
function dealing_order(costs: number[], trainers: number): number[] {
  const order = [...costs.keys()];
  const tail = trainers > 1 ? order.splice(-6 * trainers) : [];
  return order.concat(tail.sort((a, b) => (costs[b] ?? 0) - (costs[a] ?? 0)));
}

export type OnScored = (index: number, totals: number[], progress: Progress) => void;

/** Keeps the trainers busy until every candidate is scored. */
export async function deal_candidates(
  trainers: Trainer[],
  candidates: Candidate[],
  on_scored: OnScored,
): Promise<void> {
  const costs = candidates.map(cost_of);
  const all_cost = costs.reduce((sum, cost) => sum + cost, 0);
  const checkpoint = trainers[0]?.checkpoint;
  const key_of = (index: number) => JSON.stringify(candidates[index]);
  let [done, spent] = [0, 0];
  const count = (index: number) => {
    done += 1;
    spent += costs[index] ?? 0;
  };
  const report = (index: number, totals: number[]) => {
    const fraction = done === candidates.length ? 1 : spent / all_cost;
    on_scored(index, totals, { done, total: candidates.length, fraction });
  };
  const order = dealing_order(costs, trainers.length);
  const queue = order.filter((index) => !checkpoint?.has(key_of(index)));
  // These are all counted before any is reported, or they would make the pace seem faster.
  const resumed = order.filter((index) => checkpoint?.has(key_of(index)));
  for (const index of resumed) count(index);
  for (const index of resumed) report(index, checkpoint?.get(key_of(index)) as number[]);

  const keep_busy = async ({ thread, scorer }: Trainer) => {
    // Quick candidates go several to a message, or the messages would take longer than the work.
    for (let size = 1; queue.length > 0; ) {
      const batch = queue.splice(0, Math.min(size, Math.ceil(queue.length / trainers.length / 2)));
      const began = performance.now();
      const dealt = batch.map((index) => candidates[index] as Candidate);
      const scored = await thread.call("score", scorer, dealt);
      size = performance.now() - began < BATCH_MS / 2 ? size * 2 : Math.ceil(size / 2);
      batch.forEach((index, place) => {
        const totals = scored[place] as number[];
        checkpoint?.set(key_of(index), totals);
        count(index);
        report(index, totals);
      });
    }
  };
  await Promise.all(trainers.map(keep_busy));
}

/** Each candidate's total in each block, in the candidates' order. */
export async function score_candidates(
  trainers: Trainer[],
  candidates: Candidate[],
  on_progress?: RunOptions["on_progress"],
): Promise<number[][]> {
  const results: number[][] = new Array(candidates.length);
  await deal_candidates(trainers, candidates, (index, totals, progress) => {
    results[index] = totals;
    on_progress?.(progress);
  });
  return results;
}

const NO_ROWS = { train: new Uint32Array(), scored: new Uint32Array() };

/** Each block's weight, without copying the folds' rows into the core. */
export const block_weights = (folds: Fold[]): number[] =>
  core.block_weights(folds.map((fold) => ({ ...fold, ...NO_ROWS })));

/** Scores the candidates on the job's folds in workers. */
export async function score_table(job: Job, candidates: Candidate[], options: RunOptions) {
  const totals = await with_trainers(job, candidates, options, (trainers) =>
    score_candidates(trainers, candidates, options.on_progress),
  );
  const weights = block_weights(job.folds);
  return { totals: core.tabulate(totals, weights).totals, weights };
}
