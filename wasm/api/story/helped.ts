import told from "../../../data/elec2-last-answer.json" with { type: "json" };
import { exact_curve } from "../curse.ts";
import { pairs_by } from "../lesson/strategies.ts";

/** What Elec2's models may be given: the last half-hour's answer as an input, and fresher rows. */
export interface Help {
  last_answer: boolean;
  retraining: boolean;
}

/** The test scores of a blind pick and of the winner, who is chosen before any retraining. */
export function helped_scores({ last_answer, retraining }: Help) {
  const scores = last_answer
    ? { validation: told.validation, test: retraining ? told.retrained : told.test }
    : pairs_by(retraining ? "refit" : "one_window");
  const [blind, winner] = exact_curve([1, scores.test.length], { scores });
  return { blind: blind?.test as number, winner: winner?.test as number };
}
