import { useEffect } from "preact/hooks";
import {
  DEFAULT_TREES,
  METRICS,
  resume_search,
  type Scores,
  type Trial,
} from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { data_grounds, load_dataset, own_dataset } from "../../app/state/datasets.ts";
import type { Run, Task } from "../../app/state/task.ts";
import { read_try } from "../../app/state/tries.ts";
import { from_checkpoint } from "../../app/state/work/checkpoints.ts";
import { awaits_file } from "../../app/state/work/records.ts";
import { type Round, round_key } from "../../app/state/work/types.ts";

export interface Tries {
  scores: Scores;
  /** The default setting, which is no try and so no part of K. */
  untuned: Trial;
  /** The index of the student's pick: the best on validation, unless they chose another. */
  picked: number;
}

export interface Trained {
  /** The first tries, as far as they have been trained. */
  so_far: Tries | undefined;
  all: Tries | undefined;
  task: Task<unknown>;
  /** Set where training was cancelled or failed. */
  resume: (() => void) | undefined;
}

export const metric_of = ({ rules }: Round) => METRICS.find((name) => name === rules);

/** Trains whichever of the tries this tab has no scores for: the latest or, from a link, all. */
export function useTrained(round: Round): Trained {
  const app = useApp();
  const { tries, pick } = round;
  const job = `tries ${round_key(round)}`;
  const task = app.task<{ tries: string[]; scores: Scores; untuned: Trial }>(job);
  const last = task.result;
  const known = last?.tries.every((each, at) => each === tries[at]) ? last : undefined;
  const is_complete = (known?.tries.length ?? 0) === tries.length;

  async function score_tries(run: Run) {
    const data = await load_dataset(app, round.data, task, run.signal, round.origin);
    const options = { ...run, metric: metric_of(round) };
    return from_checkpoint(app, job, async (checkpoint) => {
      const score = (settings: Trial["setting"][]) =>
        resume_search(checkpoint, data, { ...options, settings });
      const untuned = last?.untuned ?? ((await score([DEFAULT_TREES])).trials[0] as Trial);
      const scores = await score(tries.map(read_try));
      run.signal.throwIfAborted();
      const trials = scores.trials.map((trial, index) => ({ ...trial, number: index + 1 }));
      return { tries, untuned, scores: { ...scores, trials } };
    });
  }
  const train = () => task.start(score_tries, () => data_grounds(app));
  useEffect(() => {
    if (is_complete) task.cancel();
    else if (!awaits_file(app, round)) train();
  }, [job, String(tries), own_dataset(app)[0]]);

  const so_far = known && {
    scores: known.scores,
    untuned: known.untuned,
    picked: known.scores.trials[pick] ? pick : known.scores.winner,
  };
  return {
    so_far,
    all: is_complete ? so_far : undefined,
    task,
    resume: !is_complete && task.has_begun && !task.running ? train : undefined,
  };
}
