// The lesson's analyses as Python functions. Each runs on the search on screen, or on `scores`.

import { curse_report, figure_report, overview_report } from "../../text/reports.ts";
import { contest } from "../contest.ts";
import { type CurseResult, curse, curse_table, table_ks } from "../curse.ts";
import * as lesson from "../lesson/api.ts";
import { SEEDED } from "../lesson/controls.ts";
import { DRAWS, FIRST_SETTINGS, FORWARD_WINDOWS, TOP_SETTINGS } from "../linked-options.ts";
import { pairs_of, type Scores } from "../scores.ts";
import { type Arguments, defaults_of, NEEDED, type PythonFunction } from "./binding.ts";

type Analysis = PythonFunction<Scores>;

const SEED = defaults_of({ seed: SEEDED.seed });
const WINDOWS = defaults_of({ windows: FORWARD_WINDOWS });

const size_of = (scores: Scores) => pairs_of(scores).test.length;

const figure = (
  about: string,
  parameters: Analysis["parameters"],
  compute: (values: Arguments, scores: Scores) => unknown,
): Analysis => ({
  about,
  parameters,
  run(values, scores) {
    const value = compute(values, scores);
    return [value, figure_report(value)];
  },
});

const ks_of = (k: number | undefined) => (k === undefined ? undefined : [k]);

/** A row for each K of the lesson's table or, given a K, that row alone. */
const curve = (
  about: string,
  parameters: Analysis["parameters"],
  compute: (options: { scores: Scores }) => unknown[],
): Analysis => ({
  about,
  parameters: { K: undefined, ...parameters },
  run({ K, ...others }, scores) {
    const options = { ...others, scores, ks: ks_of(K) };
    const rows = compute(options);
    return [K === undefined ? rows : rows[0], figure_report(rows)];
  },
});

const exact = (about: string, strategy: lesson.Strategy, parameters = {}) =>
  curve(about, parameters, (options) => lesson.choose_by(strategy, options));

/** The reverse judges on the validation rows, so its scores go back under their rows' names. */
const by_rows = <Scored extends CurseResult["exact"]>(outcome: Scored): Scored => ({
  ...outcome,
  validation: outcome.test,
  test: outcome.validation,
  gap: -outcome.gap,
});

const drawn = (about: string, strategy: "refit" | "two_windows" | "reverse"): Analysis => ({
  about,
  parameters: { K: undefined, seed: DRAWS.seed.default },
  run({ K, seed }, scores) {
    const result = curse(K ?? size_of(scores), {
      scores: lesson.pairs_by(strategy, { scores }),
      seed,
    });
    if (strategy !== "reverse") return [result, curse_report(result, pairs_of(scores).metric)];
    const named = { ...by_rows(result), exact: by_rows(result.exact) };
    return [named, `${curse_report(named)}\nChosen on test. The median is that of validation.`];
  },
});

export const ANALYSES: Record<string, Analysis> = {
  curse: {
    about: "Draws K settings and keeps the best on validation, 1,000 times.",
    parameters: { K: NEEDED, ...defaults_of(DRAWS) },
    run({ K, same_months, seed }, scores) {
      const result = curse(K as never, { same_months, seed, scores });
      return [result, curse_report(result, pairs_of(scores).metric)];
    },
  },
  overview: {
    about: "A table of every K, from one random stream that runs on from K to K.",
    parameters: {},
    run(_, scores) {
      const table = curse_table(table_ks(size_of(scores)), { scores });
      return [
        table,
        scores.source ? overview_report(scores, contest(scores), table) : figure_report(table),
      ];
    },
  },
  parts: figure("How training, validation and test differ.", {}, (_, scores) =>
    lesson.parts({ scores }),
  ),
  gap_split: figure(
    "The winner’s gap as what was there before, luck and drift.",
    { K: undefined, ...SEED },
    ({ K, seed }, scores) => lesson.gap_split(K ?? size_of(scores), { scores, seed }),
  ),
  same_months_control: {
    about: "Choosing and judging on random halves of the same days.",
    parameters: { K: undefined, ...SEED },
    run({ K, seed }, scores) {
      const { curve, rank_corr } = lesson.same_months_control({ scores, seed, ks: ks_of(K) });
      return [{ rank_corr, curve }, `${figure_report({ rank_corr })}\n\n${figure_report(curve)}`];
    },
  },
  luck_alone: curve("The gap on halves of the validation days.", SEED, lesson.luck_alone),
  by_month: figure("The winner and the mean setting, month by month.", {}, (_, scores) =>
    lesson.by_month({ scores }),
  ),
  setting_correlations: figure("Each hyperparameter against both scores.", {}, (_, scores) =>
    lesson.setting_correlations({ scores }),
  ),
  top_settings: {
    about: "The n best on validation, and the rank correlation among them.",
    parameters: { n: TOP_SETTINGS.default },
    run({ n }, scores) {
      const top = lesson.top_settings(n, { scores });
      return [top, figure_report({ rank_corr: top.rank_corr })];
    },
  },
  first_settings: figure(
    "A search that stopped after n settings.",
    { n: FIRST_SETTINGS.default },
    ({ n }, scores) => lesson.first_settings(n, { scores }),
  ),
  bootstrap: {
    about: "Who wins again on 1,000 samples of the validation days.",
    parameters: SEED,
    run({ seed }, scores) {
      const { wins, ...summary } = lesson.bootstrap({ scores, seed });
      return [{ ...summary, wins }, figure_report(summary)];
    },
  },
  default_trees: figure("The test score of trees that nobody tuned.", {}, (_, scores) =>
    lesson.default_trees({ scores }),
  ),
  refit: drawn("curse(), with the winner retrained before the test.", "refit"),
  two_windows: drawn("curse(), choosing on two windows.", "two_windows"),
  reverse: drawn("curse(), choosing on test and judging on validation.", "reverse"),
  forward_windows: exact("Choosing on windows that walk forward.", "forward_windows", WINDOWS),
  window_agreement: figure(
    "The rank correlations between those windows.",
    WINDOWS,
    ({ windows }, scores) => lesson.window_agreement({ scores, windows }),
  ),
  nested: exact("Nested validation, and what it expects of the test.", "nested"),
  early_stopping: exact("The search with early stopping on.", "early_stopping"),
  tpe: exact("A TPE search in place of a random one.", "tpe"),
  report_card: figure("What to report about the winner.", {}, (_, scores) =>
    lesson.report_card({ scores }),
  ),
};
