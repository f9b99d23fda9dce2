import { C_GRID, RETURNS_SIGNAL, SMALL_MODELS } from "../../../../wasm/api/boundary.ts";
import { refuse, typed_number } from "../../../../wasm/text/checks.ts";
import { choice_param, flag_param, option_param, type Param } from "../param.ts";

const MOST_VALUES = 30;

const grid_param: Param<readonly number[]> = {
  initial: C_GRID.default,
  read(name, text) {
    const values = text.match(/[^\s,;[\]]+/g) ?? [];
    if (values.length < 1 || values.length > MOST_VALUES) {
      refuse(name, `from 1 to ${MOST_VALUES} numbers`, text);
    }
    return C_GRID.check(name, values.map(typed_number));
  },
};

export const RETURNS_PARAMS = {
  prices: choice_param(["brent", "simulated", "file", "table"]),
  returns_signal: option_param(RETURNS_SIGNAL.or(0.2)),
  models: option_param(SMALL_MODELS.count),
  shuffled_folds: flag_param(false),
  horizon: option_param(SMALL_MODELS.horizon),
  learner: option_param(SMALL_MODELS.learner),
  scoring: option_param(SMALL_MODELS.scoring),
  grid: grid_param,
  returns_seed: option_param(SMALL_MODELS.seed),
};
