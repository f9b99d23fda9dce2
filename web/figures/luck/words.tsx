import {
  type Bootstrap,
  type by_month,
  type Deals,
  ELEC2,
  type Fall,
  type Metric,
  type Pair,
  type Placing,
  type parts,
  type Scores,
  type Source,
  SPLITS,
  type Spread,
  type setting_correlations,
  type top_settings,
} from "../../../wasm/api/boundary.ts";
import { count, grouped, ordinal, percent, plural, score } from "../../../wasm/text/format.ts";
import { amount, gain } from "../../../wasm/text/metric.ts";
import { plus_or_minus } from "../../ui/signs.ts";
import { Toned } from "../../ui/text.tsx";
import { compared, signed_amount } from "../shared/comparing.ts";
import { row_words } from "../shared/row-words.ts";

/** The lines that apply to these rows and their kind of label. */
export function parts_rows(all: ReturnType<typeof parts>, { source }: Scores): string[][] {
  const is_elec2 = source.name === ELEC2.name;
  const share = (value: number) => percent(value, 1);
  const lines = [
    ["rows", "rows", count],
    [is_elec2 ? "share of rows with the price up" : "share of positive labels", "up_share", share],
    ["mean label", "label_mean", (mean: number) => grouped(`${Number(mean.toPrecision(4))}`)],
    ["share of labels that flip", source.ordered && "label_flips", share],
    ["mean price", is_elec2 && "mean_price", score],
  ] as const;
  return [
    ["part", ...all.map(({ part }) => part)],
    ...lines.flatMap(([name, field, text]) =>
      field && all[0]?.[field] !== undefined
        ? [[name, ...all.map((part) => text(part[field] as number))]]
        : [],
    ),
  ];
}

export function cut_text(rows: string[][], { ordered }: Source): string {
  const [name, , validation, test] = rows[2] ?? [];
  const found = name ? `The ${name} is ${validation} in validation and ${test} in test.` : "";
  return ordered ? found : `${found} The rows have no order, so the parts differ only by chance.`;
}

export const cut_summary = ({ parts }: Scores): string =>
  `In order: ${parts.map((part, index) => `${count(part.rows)} rows to ${["train", "validate", "test"][index]}`).join(", ")}.`;

export const fall_title = (k: number, { points }: Metric): string =>
  `${k === 1 ? "A blind pick" : `The best of ${count(k)}`}, from validation to test${points ? ", with the steps in points" : ""}`;

export function FallVerdict({ k, fall, scores }: { k: number; fall: Fall; scores: Scores }) {
  const { metric } = scores.table;
  const costs = (change: number) =>
    `${gain(metric, change) > 0 ? "gives back" : "costs"} ${amount(metric, change)}`;
  // The rest is taken from the numbers as they are written, so that the sentence adds up.
  const written = (change: number) => Number(score(change, metric.points ? 3 : metric.digits));
  const rest = costs(written(fall.test - fall.validation) - written(fall.luck));
  const cause = scores.source.ordered ? (
    <Toned tone="drift">drift</Toned>
  ) : (
    <Toned tone="luck">the luck of this one shuffle</Toned>
  );
  return (
    <>
      On average {k === 1 ? "a blind pick" : `the best of ${count(k)}`} does{" "}
      {compared(metric, fall.test, fall.validation, "on test than", "the same on test as")} on
      validation.{" "}
      {k === 1 ? (
        <>Nothing is chosen, so any gap is {cause}.</>
      ) : (
        <>
          In that gap, <Toned tone="luck">luck in choosing</Toned> {costs(fall.luck)}, and {cause}{" "}
          {rest}.
        </>
      )}
    </>
  );
}

export const fall_method = (source: Source): string =>
  `Luck is measured by choosing on a random half of the validation ${row_words(source).days}, and judging on the other half. ` +
  "The first step is what every setting gains or loses, and the last is what is left.";

export function fall_doubts(source: Source, k: number, among: Deals["finding"]): string {
  if (!source.ordered) {
    return "These rows are shuffled, so nothing drifts: on another shuffle the first and last steps would differ.";
  }
  const chance =
    k > 1 && among === "within"
      ? " At this K the winner’s lead on test is within what random deals give, so the last step could be chance too."
      : "";
  return `Neighbouring ${row_words(source).days} are more alike than new ones, so this may understate luck.${chance}`;
}

export type Measure = "lead" | "gap";

export const DEALS = {
  lead: {
    title: "The average winner’s lead on test",
    axis: "lead over a blind pick",
    level: "blind pick",
  },
  gap: { title: "How far choosing widens the gap", axis: "growth of the gap", level: "no wider" },
};

export function deals_text(measure: Measure, k: number, at: Deals, scores: Scores): string {
  if (k === 1)
    return "At K = 1 nothing is chosen, so every line starts from the same place. Raise K.";
  const { metric } = scores.table;
  const { real_cut } = row_words(scores.source);
  const { mean, low, high } = at.ends;
  const bare = (value: number) => signed_amount(metric, value, 1).replace(" points", "");
  const what =
    measure === "lead"
      ? `the best of ${count(k)} is on average ${compared(metric, metric.higher ? mean : -mean, 0)} a blind pick`
      : `choosing the best of ${count(k)} changes the gap by ${signed_amount(metric, mean, 1)} on average`;
  const moral =
    at.finding === "within"
      ? "which chance alone could give"
      : `${at.finding} every deal${scores.source.ordered ? ", which points to drift" : ". Shuffled rows cannot drift, so it is an unusual deal"}`;
  return `On random deals, ${what} (${bare(low)} to ${bare(high)}). On ${real_cut} ${measure === "lead" ? "its lead" : "the change"} is ${bare(at.real[0] as number)}, ${moral}.`;
}

export function deals_note(measure: Measure, source: Source): string {
  const { days } = row_words(source);
  const dealt =
    measure === "lead"
      ? `the validation and test ${days} are pooled and dealt into two halves at random`
      : `the validation ${days} alone are dealt into two halves at random`;
  const limit = source.ordered
    ? ` Neighbouring ${days} are more alike than new ones, so the deals may understate luck.`
    : "";
  return `Each faint line is one of ${SPLITS} deals, in which ${dealt}. One half chooses and the other judges, so they differ only by chance. Even without drift, about one cut in ${Math.floor((SPLITS + 1) / 2)} lands outside them all.${limit}`;
}

export const ORDER_NOTE =
  "A rank correlation is +1 where validation and test put the settings in the same order, and 0 where there is no link.";

const corr = (value: number) => plus_or_minus(value, 2);

export const split_title = (split: number, rank_corr: number): string =>
  `Deal ${split}${Number.isNaN(rank_corr) ? "" : `: rank correlation ${corr(rank_corr)}`}`;

export const splits_text = (
  { dealt, real }: { dealt: Spread; real: number },
  source: Source,
): string =>
  Number.isNaN(dealt.mean + real)
    ? "These settings are too few or too alike for a rank correlation."
    : `Over ${SPLITS} random deals the rank correlation averages ${corr(dealt.mean)} (${corr(dealt.low)} to ${corr(dealt.high)}), against ${corr(real)} on ${row_words(source).real_cut}.`;

export const no_months_text = ({ label }: Metric): string =>
  `There is no ${label} for a part of a window, since it weighs each row against all the others.`;

/** Rows with no order have no periods, only slices. */
export const month_name = (name: string, source: Source): string =>
  name.replace("period", row_words(source).period);

export function months_text(
  metric: Metric,
  months: ReturnType<typeof by_month>,
  source: Source,
): string {
  const { period } = row_words(source);
  const lead = (month: (typeof months)[number]) => gain(metric, month.winner, month.mean);
  const sorted = months.toSorted((a, b) => lead(a) - lead(b));
  const tell = (month = months[0]) =>
    month
      ? `${compared(metric, month.winner, month.mean)} a blind pick (${month_name(month.month, source)})`
      : "";
  return (
    `The winner beats a blind pick in ${months.filter((month) => lead(month) > 0).length} of ${plural(months.length, period)}. ` +
    `At best it is ${tell(sorted.at(-1))}, and at worst ${tell(sorted[0])}.` +
    (source.ordered ? "" : " The rows are shuffled, so the slices differ only by chance.")
  );
}

export function settings_text(rows: ReturnType<typeof setting_correlations>): string {
  const change = (row: Pair) => Math.abs(row.test - row.validation) || 0;
  const [most] = rows.toSorted((a, b) => change(b) - change(a));
  return most && change(most) > 0
    ? `They differ most on ${most.setting}: ${corr(most.validation)} with validation, ${corr(most.test)} with test.`
    : "These settings are too few or too alike to tell apart.";
}

export const settings_note = ({ higher }: Metric): string =>
  `A bar to the right means that a larger value goes with a ${higher ? "better" : "worse"} score.`;

const ORDERS: Record<string, string> = {
  same: "better on validation still tends to mean better on test",
  reversed: "better on validation tends to mean worse on test",
  unclear: "chance alone could give that",
};

export function top_text(
  { indexes, rank_corr, finding }: ReturnType<typeof top_settings>,
  source: Source,
): string {
  const n = count(indexes.length);
  return finding === "cannot_tell"
    ? `The top ${n} are too few or too alike to show a pattern: take more.`
    : `On ${row_words(source).real_cut}, among the top ${n} the rank correlation is ${corr(rank_corr)}: ${ORDERS[finding]}.`;
}

/** `placings` are of the best, the second and the last on validation, as far as there are any. */
export function first_text(size: number, [winner, second, last]: Placing[]): string {
  const fates = [
    `the winner comes ${ordinal(winner?.test_rank ?? 1)} on test`,
    second && `the runner-up ${ordinal(second.test_rank)}`,
    last && `the last on validation ${ordinal(last.test_rank)}`,
  ];
  return `Of the first ${plural(size, "setting")}, ${fates.filter(Boolean).join(", ")}.`;
}

export const bootstrap_text = ({ wins_again, winners }: Bootstrap): string =>
  `The winner wins again in ${percent(wins_again)} of the samples, and ${plural(winners, "setting")} ${winners === 1 ? "wins" : "win"} at least once.`;

export const bootstrap_note = (metric: Metric, result: Bootstrap, source: Source): string =>
  `A bootstrap draws the validation ${row_words(source).days} again, with repeats allowed, and chooses again. A tie goes to the lowest number. ` +
  (result.winner_sd > 0
    ? `From sample to sample, the winner’s score has a standard deviation of ${amount(metric, result.winner_sd)}. `
    : "The winner’s score is the same in every sample, which does not make it certain on new rows. ") +
  `Its lead over the middle setting is ${amount(metric, result.lead)}, and that lead is itself cursed: the ${row_words(source).days} that measure it also chose the winner.`;
