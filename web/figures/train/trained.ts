import { useEffect, useMemo } from "preact/hooks";
import {
  DEFAULT_TREES,
  type Found,
  gathered,
  type MetricName,
  type Scores,
  search,
  type Trial,
} from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { data_grounds, load_dataset } from "../../app/state/datasets.ts";
import { kept } from "../../app/state/kept.ts";
import type { Task } from "../../app/state/task.ts";
import { try_text } from "../../app/state/tries.ts";
import { type Hand, rows_named } from "./hand.ts";

const TRAINED = kept<{ rows?: unknown; metric?: unknown; found: Map<string, Found> }>({
  found: new Map(),
});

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

/** Trains whichever of the tries this tab has no scores for: the latest or, from a link, all. */
export function useTrained(
  { data, settings, tried, tried_pick, tried_file }: Hand,
  metric?: MetricName,
): Trained {
  const app = useApp();
  const task = app.task("tries");
  const rows = rows_named(app, data);
  const [last, keep] = app.kept(TRAINED);
  const found =
    last.rows === rows && last.metric === metric ? last.found : new Map<string, Found>();
  const wanted = settings.length > 0 ? [DEFAULT_TREES, ...settings] : [];
  const missing = wanted.filter((setting) => !found.has(try_text(setting)));
  const train = () =>
    task.start(
      async (run) => {
        if (missing.length === 0) return;
        const loaded = await load_dataset(app, data, task, run.signal, tried_file);
        const scores = await search(loaded, { ...run, metric, settings: missing });
        run.signal.throwIfAborted();
        const added = missing.map((each, index) => [try_text(each), { scores, index }] as const);
        keep({ rows, metric, found: new Map([...found, ...added]) });
      },
      () => data_grounds(app),
    );
  useEffect(() => void train(), [tried, rows, metric]);

  const ready = useMemo(() => {
    const each = wanted.map((setting) => found.get(try_text(setting)));
    const [untuned, first, ...rest] = each.slice(0, [...each, undefined].indexOf(undefined));
    if (!untuned || !first) return undefined;
    const scores = gathered([first, ...(rest as Found[])]);
    return { scores, untuned: untuned.scores.trials[untuned.index] as Trial };
  }, [tried, rows, metric, last]);
  const so_far = ready && {
    ...ready,
    picked: ready.scores.trials[tried_pick] ? tried_pick : ready.scores.winner,
  };
  const is_stopped = missing.length > 0 && task.has_begun && !task.running;
  return {
    so_far,
    all: missing.length === 0 ? so_far : undefined,
    task,
    resume: is_stopped ? train : undefined,
  };
}
