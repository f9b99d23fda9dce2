import { RETURNS_SIGNAL, SMALL_MODELS } from "../../../../wasm/api/boundary.ts";
import { choice_param, flag_param, option_param } from "../param.ts";

export const RETURNS_PARAMS = {
  prices: choice_param(["brent", "simulated", "file", "table"]),
  returns_signal: option_param(RETURNS_SIGNAL.or(0.2)),
  models: option_param(SMALL_MODELS.count),
  shuffled_folds: flag_param(false),
  horizon: option_param(SMALL_MODELS.horizon),
  learner: option_param(SMALL_MODELS.learner),
  scoring: option_param(SMALL_MODELS.scoring),
  returns_seed: option_param(SMALL_MODELS.seed),
};
