import { type Candidate, core, type Fold } from "../../bindings/core.ts";
import { checked, type Given, is } from "../options.ts";
import { type Progress, RUN, type RunOptions } from "../run-options.ts";
import { logit_candidate } from "../setting.ts";
import type { Job } from "../training/job.ts";
import { cv_results, type Params } from "./cv-results.ts";
import { combinations } from "./grid-search.ts";
import type { PriceSeries } from "./prices.ts";
import { guesses_of, run_races } from "./race.ts";
import { STUDY, type Study } from "./study.ts";
import { study_plan } from "./study-plan.ts";
import type { StudySource } from "./study-rows.ts";

const OPTIONS = { ...STUDY, gains: is.flag.or(false), ...RUN };
export type StudyOptions = Given<typeof OPTIONS>;

/** The column of the latest return, where the signal of simulated prices is strongest. */
const LATEST = 0;

/**
 * The second lesson's study of prices, or of any data set: a grid search and many small models on
 * the first 70% of the rows, the best score that luck predicts, and both winners on the rest.
 */
export async function walk_forward(source: StudySource, options?: StudyOptions): Promise<Study> {
  const {
    workers,
    signal,
    on_progress,
    gains,
    grid: logit__C,
    ...chosen
  } = checked(OPTIONS, options);
  const params = combinations({ logit__C });
  const plan = study_plan(source, chosen);
  const { data, prices, labels, filled, span, settings, gap, models, job } = plan;
  const { count, shuffle } = settings;

  // The small models are fitted once for the search, once for its control, and perhaps unshuffled.
  const passes = plan.walking ? 3 : 2;
  const pass = (index: number): RunOptions => ({
    workers,
    signal,
    on_progress: ({ done, fraction }: Progress) =>
      on_progress?.({
        done: done + (index > 0 ? params.length + index * count : 0),
        total: params.length + passes * count,
        fraction: (index + fraction) / passes,
      }),
  });
  const scores_of = async (other: Job, index: number) =>
    (await run_races(other, [models], pass(index)))[0].mean;
  const [grid, small] = await run_races(job, [logit__C.map(logit_candidate), models], pass(0));
  const control = await scores_of(plan.control, 1);
  const walking = plan.walking ? await scores_of(plan.walking, 2) : [];

  const holdout_start = job.search_rows + gap;
  const unseen = labels.slice(holdout_start);
  const scored = job.folds.flatMap((fold) => Array.from(fold.scored, (row) => labels[row]));
  const winner = models[small.best] as Candidate;
  const winner_span = span(winner.columns);
  const metric = core.metric_named(settings.scoring);
  const chance = core.chance_on(unseen, metric, winner_span);
  const bets = core.bets_evidence(small.guesses, unseen, winner_span);
  const { finding, on_folds, on_holdout, missed, formula, ...luck } = core.judge_study({
    validation: small.mean,
    control,
    walking,
    chance_on_folds: core.chance_on(scored as number[], metric, winner_span),
    holdout: small.holdout as number,
    bets,
    chance,
    span: winner_span,
    signal: {
      strength: Number((source as PriceSeries).signal) || 0,
      models: [...models.keys()].filter((model) => models[model]?.columns.includes(LATEST)),
    },
  });
  const walked = shuffle && core.spread_of(walking);
  const gains_on = (folds: Fold[], guesses: number[]) =>
    core.study_gains(prices ?? [], settings.horizon, labels, folds, guesses);
  const money = gains &&
    prices && {
      folds: gains_on(job.folds, await guesses_of(job, winner, { workers, signal })),
      holdout: gains_on([job.holdout as Fold], small.guesses),
    };
  return {
    name: data.name,
    finding,
    on_folds,
    on_holdout,
    missed: missed === "nothing" ? null : missed,
    settings,
    rows: labels.length,
    filled,
    gap,
    span: winner_span,
    search_rows: job.search_rows,
    holdout_start,
    days: data.days ? [0, holdout_start, -1].map((row) => data.days?.at(row) as number) : null,
    folds: shuffle
      ? []
      : job.folds.map(({ train, scored }) => [train.length, (scored.at(-1) as number) + 1]),
    grid: {
      logit__C: [...logit__C],
      mean_test_score: grid.mean,
      best_params: params[grid.best] as Params,
      holdout: grid.holdout as number,
      cv_results_: cv_results(params, grid),
    },
    small_models: models.map(({ columns }, model) => ({
      columns,
      validation: small.mean[model] as number,
    })),
    winner: {
      index: small.best,
      inputs: winner.columns.map((column) => data.columns[column] as string),
      validation: small.mean[small.best] as number,
      holdout: small.holdout as number,
    },
    best_by_luck: formula,
    luck,
    control: { validation: control, best: core.spread_of(control).high },
    bets,
    ...(money && { gains: money }),
    chance,
    walking: walked ? { mean: walked.mean, best: walked.high } : null,
  };
}
