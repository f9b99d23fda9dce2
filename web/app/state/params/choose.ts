import { FORWARD_WINDOWS, STRATEGIES } from "../../../../wasm/api/boundary.ts";
import { choice_param, list_param, option_param, seed_param } from "../param.ts";

export const CHOOSE_PARAMS = {
  way: { ...choice_param(STRATEGIES), initial: "refit" as (typeof STRATEGIES)[number] },
  windows: option_param(FORWARD_WINDOWS),
  run_seed: seed_param(0),
  // The ways that the reader has run. Only this fact is in the link, and not their results.
  ran: list_param([], () => STRATEGIES),
};
