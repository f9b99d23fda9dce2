import {
  core,
  type DailyPlan,
  type Metric,
  type Part,
  type TreeSetting,
} from "../bindings/core.ts";
import { cut_of } from "../files/labelled-rows.ts";
import { numbers, refuse, seed_of, whole } from "../text/checks.ts";
import { InputError } from "../text/errors.ts";
import { count as counted } from "../text/format.ts";
import {
  classes_in,
  type Dataset,
  dataset_of,
  metric_for,
  SCORING,
  type ScoringOptions,
} from "./dataset.ts";
import { RANDOM_SETTINGS } from "./linked-options.ts";
import { type MetricName, metric_named } from "./metric.ts";
import { checked, type Given, is, rule } from "./options.ts";
import { MAX_COUNT } from "./ranges.ts";
import { RUN } from "./run-options.ts";
import { pair_at, pairs_of, type Scores, type Source, type Trial, to_scores } from "./scores.ts";
import { finding_on, search_lead } from "./search-lead.ts";
import { setting_of, tree_candidate } from "./setting.ts";
import { deal_candidates } from "./training/deal.ts";
import type { Checkpoint } from "./training/job.ts";
import { with_trainers } from "./training/trainers.ts";

const MOST_CELLS = 30_000_000;
// Over 500 years. Each day is a block of the scores, which the calling thread sums.
const MOST_DAYS = 200_000;

const OPTIONS = {
  ...RANDOM_SETTINGS,
  /** Your own settings, in place of `count` random ones. */
  settings: rule<readonly Partial<TreeSetting>[]>((name, given) => {
    if (!Array.isArray(given)) refuse(name, "a list of settings", given);
    whole("The number of settings", given.length, 1, MAX_COUNT);
    return given;
  }),
  /** The numbers of settings to leave out. */
  skip: rule(numbers).or([]),
  /** Called as each model finishes. */
  on_trial: is.callback<Trial>(),
  ...SCORING,
  ...RUN,
};
export type SearchOptions = Given<typeof OPTIONS>;

/** Settings from the lesson's search space. Seed 0 gives the lesson's own. */
export const draw_settings = (count: number, seed = 0): TreeSetting[] =>
  core.draw_settings(whole("count", count, 1, MAX_COUNT), seed_of(seed));

function check_days(days: Int32Array): void {
  let different = 1;
  for (let row = 1; row < days.length; row++) if (days[row] !== days[row - 1]) different++;
  if (different <= MOST_DAYS) return;
  throw new InputError(
    `The rows fall on ${counted(different)} different days, and a search takes at most ` +
      `${counted(MOST_DAYS)}. Check the date column, or use none.`,
  );
}

export function plan_of(data: Dataset, metric: MetricName): DailyPlan {
  const { labels, days = new Int32Array(), group_ends = new Uint32Array(), shuffled } = data;
  check_days(days);
  const calendar = { days, group_ends, ordered: !shuffled };
  return core.plan_by_day({ labels, values: new Float64Array() }, calendar, metric_named(metric));
}

/** The metric as a search of this data set has it, with decimals that suit the label's scale. */
export const metric_on = (data: Dataset, options: ScoringOptions): Metric =>
  plan_of(data, metric_for(data, options)).table.metric;

const source_of = (data: Dataset, { baseline, untrained_rows }: DailyPlan): Source => ({
  name: data.name,
  columns: data.columns,
  classes: classes_in(data),
  first_day: data.days?.[0] ?? null,
  ordered: !data.shuffled,
  baseline,
  ...(data.label !== undefined && { label: data.label }),
  ...(untrained_rows > 0 && { untrained_rows }),
});

/** A search before its training: the job, and the functions that collect its results. */
export function plan_search(data: Dataset, options: SearchOptions) {
  const given = checked(OPTIONS, options);
  const { seed } = given;
  const settings =
    given.settings?.map((own) => setting_of(own)) ?? draw_settings(given.count, seed);
  const count = settings.length;
  const scoring = metric_for(dataset_of(data), given);
  const skipped = new Set(given.skip);
  const wanted = [...settings.keys()].filter((number) => !skipped.has(number));
  if (wanted.length === 0) throw new InputError("skip leaves no setting to try.");
  const plan = plan_of(data, scoring);
  const { fold, table, can_judge } = plan;
  const { weights, validation_blocks } = table;
  if (count * weights.length > MOST_CELLS) {
    const most = counted(Math.floor(MOST_CELLS / weights.length));
    throw new InputError(
      `With ${counted(weights.length)} days to score, a search takes at most ${most} settings.`,
    );
  }
  const job = { data, folds: [fold], scoring, validation_blocks };
  const finished = new Map<number, { trial: Trial; totals: number[] }>();
  const candidates = wanted.map((number) => tree_candidate(settings[number] as TreeSetting));
  const record = (index: number, totals: number[]): Trial => {
    const number = wanted[index] as number;
    const pair = pair_at(pairs_of({ ...table, baseline: [], totals: new Float64Array(totals) }), 0);
    const trial = { number, setting: settings[number] as TreeSetting, ...pair };
    finished.set(number, { trial, totals });
    return { ...trial };
  };
  const scores_with = (parts: Part[]): Scores => {
    const done = wanted.flatMap((number) => finished.get(number) ?? []);
    const { totals } = core.tabulate(
      done.map((each) => each.totals),
      weights,
    );
    const scores = to_scores({
      source: { ...source_of(data, plan), seed, count },
      trials: done.map((each) => each.trial),
      table: { ...table, totals },
      parts,
    });
    return {
      ...scores,
      lead: search_lead(scores),
      finding: can_judge ? finding_on(scores) : "cannot_tell",
    };
  };
  return { job, candidates, finished, record, scores_with };
}

/**
 * Trains `count` random settings on the first 60% of the rows and scores them on the next two
 * fifths. An aborted search resolves with the trials that are done, and rejects if there is none.
 */
export function search(data: Dataset, options: SearchOptions = {}): Promise<Scores> {
  return resume_search(undefined, data, options);
}

/** A search that skips the models which the checkpoint holds, and adds the others to it. */
export async function resume_search(
  checkpoint: Checkpoint | undefined,
  data: Dataset,
  options: SearchOptions,
): Promise<Scores> {
  const { job, candidates, finished, record, scores_with } = plan_search(data, options);
  const { on_trial, on_progress, signal } = options;
  let parts: Part[] = [];
  try {
    await with_trainers({ ...job, checkpoint }, candidates, options, async (trainers) => {
      parts = await trainers[0].thread.call("describe_parts", trainers[0].scorer, cut_of(data));
      await deal_candidates(trainers, candidates, (index, totals, progress) => {
        const trial = record(index, totals);
        on_trial?.(trial);
        on_progress?.(progress);
      });
    });
  } catch (error) {
    if (!signal?.aborted || error !== signal.reason || finished.size === 0) throw error;
  }
  return scores_with(parts);
}
