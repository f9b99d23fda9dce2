// The pool that trains, and how a job gets into its workers.

import { type Candidate, core } from "../../bindings/core.ts";
import { platform } from "../../workers/platform.ts";
import { Pool } from "../../workers/pool.ts";
import { Seats } from "../../workers/seats.ts";
import { transferred } from "../../workers/serve.ts";
import type { Thread } from "../../workers/thread.ts";
import { checked } from "../options.ts";
import { RUN, type RunOptions } from "../run-options.ts";
import { all_folds, type Job, judging_of } from "./job.ts";
import { worker_bytes } from "./memory.ts";
import type { tasks } from "./tasks.ts";

/** A thread with the job's rows in its memory. */
export interface Trainer {
  thread: Thread<typeof tasks>;
  scorer: number;
  checkpoint: Job["checkpoint"];
}

const MOST_DEFAULT_WORKERS = 16;

const pool = new Pool({
  script: () => import("worker:wasm/api/training/serve-tasks.ts"),
  tasks: () => import("./tasks.ts"),
});

const seats = new Seats();

/** Gives `work` as many trainers as `candidates`, the cores and the memory have room for. */
export async function with_trainers<Value>(
  job: Job,
  candidates: Candidate[],
  options: RunOptions,
  work: (trainers: [Trainer, ...Trainer[]]) => Promise<Value>,
): Promise<Value> {
  const { workers, signal } = checked(RUN, { workers: options.workers, signal: options.signal });
  const { values, labels } = job.data;
  const host = await platform();
  // A worker also holds the message that brought the rows.
  const room = Math.floor(host.memory / (worker_bytes(job, candidates) + values.byteLength));
  const asked = workers ?? Math.min(host.cores, MOST_DEFAULT_WORKERS);
  const count = Math.max(1, Math.min(asked, candidates.length, room));

  const train = async (threads: Trainer["thread"][]) => {
    const trainers: Trainer[] = [];
    const open = async (thread: Trainer["thread"]) => {
      const cells = transferred({ values: values.slice(), labels: labels.slice() });
      const scorer = await thread.call("open_scorer", cells, all_folds(job), judging_of(job));
      trainers.push({ thread, scorer, checkpoint: job.checkpoint });
    };
    try {
      await Promise.all(threads.map(open));
      return await work(trainers as [Trainer, ...Trainer[]]);
    } finally {
      for (const { thread, scorer } of trainers) {
        // An ended worker has nothing left to close. On the main thread, closing stops the training.
        if (thread.is_worker) thread.call("close_scorer", scorer).catch(() => {});
        else core.close_scorer(scorer);
      }
    }
  };
  const limit = Math.max(count, Math.min(host.cores, MOST_DEFAULT_WORKERS, room));
  return seats.with(count, limit, signal, (free) => pool.lend(free, signal, train));
}
