import { core, type Pairs } from "../../bindings/core.ts";
import { contest } from "../contest.ts";
import { table_ks } from "../curse.ts";
import { checked } from "../options.ts";
import { NEEDS, type Strategy } from "../ranges.ts";
import { ON, search_of } from "../scores.ts";
import * as controls from "./controls.ts";
import type { ExperimentName } from "./experiment-results.ts";
import { report_card } from "./report-card.ts";
import * as strategies from "./strategies.ts";

/** Every figure of lesson one. One that needs an experiment which has not been run, or another metric, is null. */
export function lesson(options: controls.On = {}) {
  const scores = search_of(checked(ON, options).scores);
  const size = scores.trials.length;
  const ks = table_ks(size);
  const on = { scores };
  const given = <Figure>(names: readonly ExperimentName[], figure: () => Figure) =>
    names.every((name) => scores.experiments[name]) ? figure() : null;
  const curve_by = (name: Strategy) => given(NEEDS[name], () => strategies.choose_by(name, on));
  const drawn = (pairs: Pairs) => core.drawn_curve(pairs, ks, 1);

  const { pairs, rank_corr, median, winner, best_on_test } = contest(scores);
  const same = controls.same_months_control(on);
  const { wins: _, ...bootstrap } = controls.bootstrap(on);
  const [training, ...parts] = controls.parts(on);
  const rows = training?.rows ?? 0;
  return {
    rank_corr,
    rank_corr_top50: controls.top_settings(Math.min(50, size), on).rank_corr,
    median,
    winner,
    best_on_test,
    parts,
    default_trees_test: given(["default_trees"], () => {
      const { trained_on_60, trained_on_80 } = strategies.default_trees(on);
      return {
        [`${rows} rows`]: trained_on_60,
        [`${rows + (parts[0]?.rows ?? 0)} rows`]: trained_on_80,
      };
    }),
    curve: drawn(pairs),
    exact: core.exact_curve(pairs, [...[1, 2, 5, 20, 50, 100].filter((k) => k < size), size]),
    gap_split: controls.gap_split(size, on),
    same_months_rank_corr: same.rank_corrs,
    same_months_spread: same.rank_corr,
    same_months_curve: core.mean_curve(same.splits.map(drawn)),
    luck_alone_curve: controls.luck_alone(on),
    months: scores.table.metric.by_row ? controls.by_month(on) : null,
    setting_rank_corr: controls.setting_correlations(on),
    first_20: controls.first_settings(Math.min(20, size), on),
    bootstrap,
    earlier_rank_corr: given(["earlier"], () => strategies.earlier_rank_corr(scores)),
    two_windows_curve: given(["earlier"], () => drawn(strategies.pairs_by("two_windows", on))),
    reverse_curve: drawn(strategies.pairs_by("reverse", on)),
    early_stopping_20_seeds: given(["default_seeds"], () => {
      const { sd, low, high } = strategies.default_seeds(scores);
      return { sd, range: high - low };
    }),
    refit_exact: curve_by("refit"),
    forward_windows_exact: curve_by("forward_windows"),
    window_agreement: given(["windows"], () => strategies.window_agreement(on)),
    nested_exact: curve_by("nested"),
    early_stopping_exact: curve_by("early_stopping"),
    tpe: curve_by("tpe"),
    report_card: report_card(on),
  };
}
