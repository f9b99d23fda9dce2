// The story's two games with made-up models: the coin tossers, and the reader as coach.

import { core } from "../../bindings/core.ts";

export type { Guessers, Purchase, Review, Season, Spending } from "../../bindings/core.ts";

export const examine_guessers: typeof core.examine_guessers = (models, questions, seed) =>
  core.examine_guessers(models, questions, seed);

export const purchase_of: typeof core.purchase_of = (spending) => core.purchase_of(spending);

export const play_season: typeof core.play_season = (spending, drifts, seed) =>
  core.play_season(spending, drifts, seed);

export const report_trend: typeof core.report_trend = (report, truth) =>
  core.report_trend(report, truth);

export const review_spending: typeof core.review_spending = (spending, drifts) =>
  core.review_spending(spending, drifts);
