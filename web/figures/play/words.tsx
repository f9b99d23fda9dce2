import type {
  Contest,
  Deals,
  Metric,
  Outcome,
  Placing,
  Scores,
} from "../../../wasm/api/boundary.ts";
import { SPLITS } from "../../../wasm/api/boundary.ts";
import { count, ordinal, plural } from "../../../wasm/text/format.ts";
import { score_in, the_baseline } from "../../../wasm/text/metric.ts";
import { plus_or_minus } from "../../ui/signs.ts";
import { Toned } from "../../ui/text.tsx";
import { change, compared } from "../shared/comparing.ts";
import { row_words } from "../shared/row-words.ts";

export const draw_title = (k: number, size: number): string =>
  k === size
    ? `All ${plural(size, "setting")}`
    : `One draw of ${count(k)} from ${count(size)} settings`;

export function DrawVerdict(props: { k: number; contest: Contest; winner: Placing; ties: number }) {
  const { k, contest, winner, ties } = props;
  const { metric, test } = contest.pairs;
  return (
    <>
      {k === 1 ? "The one setting drawn" : `The best of these ${count(k)}`} is{" "}
      <Toned tone="validation">{ordinal(winner.validation_rank)}</Toned> of {count(test.length)} on
      validation, and <Toned tone="test">{ordinal(winner.test_rank)}</Toned> on test, where the
      median score is {score_in(metric, contest.median.test)}.
      {ties > 0 &&
        ` It ties with ${plural(ties, "other")} on validation, and wins because it was drawn first.`}
    </>
  );
}

export const DrawNote = ({ rank_corr, has_rings }: { rank_corr: number; has_rings: boolean }) => (
  <>
    {has_rings && "Rings mark the winners of your other seeds. "}
    {Number.isNaN(rank_corr) ? (
      "These settings are too few or too alike for a rank correlation."
    ) : (
      <>
        Over all the dots, the <dfn>rank correlation</dfn> of the two scores is{" "}
        {plus_or_minus(rank_corr, 3)}. It is +1 for the same order, and 0 for no link.
      </>
    )}
  </>
);

export const pile_title = (k: number): string => `1,000 draws of ${count(k)}`;

interface Played {
  metric: Metric;
  result: Outcome;
  blind: Outcome;
}

export const PileVerdict = ({ metric, result: { k, validation, test }, blind }: Played) => (
  <>
    With K = {count(k)}, the winner averages{" "}
    <Toned tone="validation">{score_in(metric, validation)}</Toned> on validation and{" "}
    <Toned tone="test">{score_in(metric, test)}</Toned> on test
    {k > 1
      ? `, ${compared(metric, test, blind.test)} a blind pick.`
      : ". Nothing is chosen, so it is a blind pick."}
  </>
);

export const PileNote = ({ scores, different }: { scores: Scores; different: number }) => (
  <>
    A <dfn>blind pick</dfn> is one setting taken at random, and the <dfn>seed</dfn> fixes the draws.
    Every draw is judged on the same {row_words(scores.source).days}
    {different === 1
      ? ", and here all 1,000 winners have the same test score. So this is one result, and not a thousand."
      : ", so the pile shows only the luck of the draw."}
  </>
);

export const SEEDS_TRIED = "The seeds that you have tried";
export const SEED_ROWS = ["seed", "first winner, on test", "average of 1,000"] as const;

export const halves_text = ({ source, table }: Scores, blind: Outcome): string =>
  `The validation and test ${row_words(source).days} are now dealt into two halves at random, once. ` +
  `Halves differ in difficulty: for a blind pick, test is ${compared(table.metric, blind.test, blind.validation)} validation. ` +
  "So read the change from K = 1, and not the gap.";

export const CURVE_TITLE = "The average winner at every K";

export function CurveVerdict(props: Played & { baseline: { label: string; y: number } }) {
  const { metric, result, blind, baseline } = props;
  return (
    <>
      {result.k === 1 ? (
        "At K = 1 nothing is chosen"
      ) : (
        <>
          From K = 1 to {count(result.k)}, the winner{" "}
          <Toned tone="validation">{change(metric, blind.validation, result.validation)}</Toned> on
          validation and <Toned tone="test">{change(metric, blind.test, result.test)}</Toned> on
          test
        </>
      )}
      , while {the_baseline(baseline.label)} scores <b>{score_in(metric, baseline.y)}</b>.
    </>
  );
}

const BASELINES: Partial<Record<string, string>> = {
  persistence: "like the story’s tortoise, it repeats the last answer",
  "majority class": "it always guesses the commonest label",
  "class shares": "it gives every row the shares of the labels in training",
  "training mean": "it always guesses the mean label of the training rows",
  "training median": "it always guesses the median label of the training rows",
};

export function band_text({ source }: Scores, k: number, among: Deals["finding"]): string {
  const band = `The band spans the test line on ${SPLITS} random deals of these ${row_words(source).days}, which have no drift.`;
  if (k === 1) return band;
  if (among === "within")
    return `${band} At this K the line lies inside it, so chance alone could have drawn it.`;
  return `${band} At this K the line lies outside it, ${source.ordered ? "which points to drift" : "so this shuffle is an unusual one"}.`;
}

export function CurveNote({ scores, retrained }: { scores: Scores; retrained?: number }) {
  const { baseline } = scores.source;
  const rule = BASELINES[baseline];
  return (
    <>
      The baseline, <dfn>{baseline}</dfn>, needs no model{rule && `: ${rule}`}.
      {retrained !== undefined &&
        ` A blind pick, retrained on more rows, scores ${score_in(scores.table.metric, retrained)}.`}
    </>
  );
}
