import {
  default_seeds,
  default_trees,
  earlier_rank_corr,
  type larger_gain,
  type Metric,
  type Scores,
  type Strategy,
  window_agreement,
} from "../../../wasm/api/boundary.ts";
import { count, plural } from "../../../wasm/text/format.ts";
import { amount, score_in } from "../../../wasm/text/metric.ts";
import { plus_or_minus } from "../../ui/signs.ts";
import { Toned } from "../../ui/text.tsx";
import { change, compared } from "../shared/comparing.ts";
import { judge_of, METHODS } from "./methods.ts";
import type { StrategyOutcome } from "./outcomes.ts";
import type { Rerun } from "./run.ts";

const retrained = (strategy: Strategy, name: string) =>
  METHODS[strategy].retrains ? `${name}, retrained` : name;

export const winner_name = (strategy: Strategy): string => retrained(strategy, "winner");
export const rival_name = (strategy: Strategy): string =>
  retrained(strategy, METHODS[strategy].rival ? "one window" : "blind pick");

export function StrategyVerdict({
  metric,
  strategy,
  at,
  blind,
  rival,
}: StrategyOutcome & { metric: Metric }) {
  const judge = judge_of(strategy);
  const other = rival ?? blind;
  return (
    <>
      {METHODS[strategy].name}: at K = {count(at.k)} the winner scores{" "}
      <Toned tone={judge}>{score_in(metric, at.test)}</Toned> on {judge},{" "}
      {compared(metric, at.test, other)} {rival === undefined && "a "}
      {rival_name(strategy)} ({score_in(metric, other)}).
    </>
  );
}

const corr = (value: number) => plus_or_minus(value, 2);

function details(scores: Scores, { strategy, at }: StrategyOutcome, windows: number): string {
  const { metric } = scores.table;
  const { experiments } = scores;
  if (strategy === "two_windows") {
    const { validation, test } = earlier_rank_corr(scores);
    return `The second window has a rank correlation of ${corr(validation)} with validation, and ${corr(test)} with test.`;
  }
  if (strategy === "forward_windows") {
    const { mean, low, high } = window_agreement({ scores, windows });
    return `How well these windows agree: their rank correlations average ${corr(mean)}, from ${corr(low)} to ${corr(high)}.`;
  }
  if (at.estimate !== undefined) {
    return `Its estimate was ${score_in(metric, at.estimate)}, ${compared(metric, at.estimate, at.test)} the test score. The rehearsals train on fewer rows, and are judged on others.`;
  }
  if (!at.spread || (strategy !== "tpe" && strategy !== "early_stopping")) return "";
  const runs = experiments[strategy]?.length ?? 0;
  const { sd, low, high } = at.spread;
  const seeds =
    runs < 2
      ? "That is one seed. Run another to see the spread."
      : `That is the mean of ${plural(runs, "seed")}, which give ${score_in(metric, low)} to ${score_in(metric, high)} (standard deviation ${amount(metric, sd)}). The band shows that range.`;
  if (strategy === "tpe" || !experiments.default_seeds) return seeds;
  const alone = default_seeds(scores);
  return `${seeds} The seed alone moves default trees by a standard deviation of ${amount(metric, alone.sd)}, and by ${amount(metric, alone.high - alone.low)} from the worst of 20 to the best.`;
}

export function strategy_note(scores: Scores, outcome: StrategyOutcome, windows: number): string {
  const own = details(scores, outcome, windows);
  if (!scores.experiments.default_trees || judge_of(outcome.strategy) !== "test") return own;
  const { trained_on_60, trained_on_80 } = default_trees({ scores });
  const untuned = METHODS[outcome.strategy].retrains ? trained_on_80 : trained_on_60;
  return `${own} Trees that nobody tuned score ${score_in(scores.table.metric, untuned)}, trained on the same rows.`;
}

export const NOT_RUN = "This way needs more training on these rows.";

export const RERUNS: Record<Rerun, string> = {
  new: "Your run is now in the plot.",
  same: "Your run gave exactly what was shown before.",
  different: "Your run differs from what was shown before, and replaces it.",
};

export const LOST_RUN =
  "Your earlier run is not in the plot, since a link does not hold one. Run it again to bring it back.";

export interface Gains extends ReturnType<typeof larger_gain> {
  k: number;
  retraining: number | undefined;
  /** The largest first. */
  choosing: { strategy: Strategy; gain: number }[];
}

export const RETRAINING = "Retraining alone";

export const gain_name = (strategy: Strategy): string =>
  retrained(strategy, METHODS[strategy === "refit" ? "one_window" : strategy].name);

/** A gain as the score shows it: where lower is better, it has a minus sign. */
export const as_change = ({ higher }: Metric, gain: number): number => (higher ? gain : -gain);

export const gains_title = ({ higher, label }: Metric, k: number): string =>
  `${higher ? "What each adds to" : `How each changes the ${label} of`} a blind pick on test, at K = ${k}${higher ? "" : " (lower is better)"}`;

const MORALS: Record<Gains["finding"], string> = {
  retraining: "Here, retraining matters more than any way of choosing.",
  choosing: "Here, the best way of choosing helps more than retraining does.",
  both: "Here, both help, and neither is clearly ahead.",
  neither: "Here, neither is ahead by more than chance could give.",
};

export function takeaway(metric: Metric, { k, retraining, choosing, finding }: Gains): string {
  const [best = 0, worst = 0] = [choosing[0]?.gain, choosing.at(-1)?.gain];
  const shown = (gain: number) => change(metric, 0, as_change(metric, gain));
  const range =
    shown(best) === shown(worst)
      ? shown(best)
      : `${shown(best)} at best and ${shown(worst)} at worst`;
  const chosen = `the best of ${count(k)} ${range}`;
  if (retraining === undefined) return `Against a blind pick, ${chosen}.`;
  return `${MORALS[finding]} A retrained blind pick ${shown(retraining)}, while choosing ${chosen}.`;
}

export const CHANCE = "could be chance";

export const gains_note = (metric: Metric, { chance }: Gains): string =>
  "Each way is set against a blind pick trained on the same rows, so none gets the credit for retraining. " +
  `All of this rests on one test window. A bar that ends within ${amount(metric, chance)} of zero could be chance: dealing the rows afresh can move the winner’s lead that far.`;
