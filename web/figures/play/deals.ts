import { curve_ks, deal_leads, type Scores } from "../../../wasm/api/boundary.ts";

/** The winner's lead on random deals: along the whole curve, or at one K. */
export const deals_of = (scores: Scores, k?: number) =>
  deal_leads(scores, k ? [k] : curve_ks(scores.trials.length));
