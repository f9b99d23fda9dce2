import { FIRST_SETTINGS, SPLITS, TOP_SETTINGS } from "../../../../wasm/api/boundary.ts";
import { choice_param, option_param, seed_param, whole_param } from "../param.ts";

export const LUCK_PARAMS = {
  evidence: choice_param([
    "same_months",
    "luck_alone",
    "split",
    "cut",
    "months",
    "settings",
    "top",
    "first",
    "bootstrap",
  ]),
  luck_seed: seed_param(0),
  split: whole_param(0, 0, SPLITS - 1),
  top: option_param(TOP_SETTINGS),
  first: option_param(FIRST_SETTINGS),
};
