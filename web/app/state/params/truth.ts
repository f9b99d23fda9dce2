import { MARKET, VALIDATION_ROWS } from "../../../../wasm/api/boundary.ts";
import { option_param } from "../param.ts";

export const TRUTH_PARAMS = {
  signal: option_param(MARKET.signal),
  drift: option_param(MARKET.drift),
  validation_rows: option_param(VALIDATION_ROWS),
  world_seed: option_param(MARKET.seed),
};
