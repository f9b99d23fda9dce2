// How a search's candidates are named in every view.

import {
  leading,
  type Pairs,
  pair_at,
  SETTING_NAMES,
  type Trial,
  ties_with,
} from "../../../wasm/api/boundary.ts";
import { count, setting_text } from "../../../wasm/text/format.ts";
import { score_in } from "../../../wasm/text/metric.ts";
import type { Cell } from "../../ui/export.ts";

export function trial_text(trial: Trial, pairs: Pairs, index: number, judge = "test"): string {
  const { validation, test } = pair_at(pairs, index);
  const scored = `validation ${score_in(pairs.metric, validation)}, ${judge} ${score_in(pairs.metric, test)}`;
  return `Setting ${trial.number}: ${scored}. ${setting_text(trial.setting)}`;
}

/** A table of the trials with their own scores, or with those of `pairs`. */
export function trial_rows(trials: Trial[], pairs?: Pairs): Cell[][] {
  const row = (trial: Trial, index: number) => {
    const { validation, test } = pairs ? pair_at(pairs, index) : trial;
    return [trial.number, validation, test, ...SETTING_NAMES.map((name) => trial.setting[name])];
  };
  return [["setting", "validation", "test", ...SETTING_NAMES], ...trials.map(row)];
}

/** Says so where several settings are best on validation, and the one that comes first stands for all. */
export function tie_text(pairs: Pairs): string {
  const others = ties_with(pairs, leading(pairs, 1)[0] ?? 0);
  return others > 0
    ? `${count(others + 1)} settings tie for first on validation. The one with the lowest number stands for them here.`
    : "";
}
