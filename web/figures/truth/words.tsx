import type { Outcome } from "../../../wasm/api/boundary.ts";
import { count, score } from "../../../wasm/text/format.ts";
import { plus_or_minus } from "../../ui/signs.ts";
import { Toned } from "../../ui/text.tsx";

export const SKILL = "true skill";

export const curve_summary = ({ k, validation, test }: Outcome): string =>
  `At K = ${k} the winner averages ${score(validation)} on validation, with a true skill of ${score(test)}.`;

export function TruthVerdict(props: { before: Outcome; after: Outcome; drift: number }) {
  const { before, after, drift } = props;
  return (
    <>
      The best of {count(after.k)} averages{" "}
      <Toned tone="validation">{score(after.validation)}</Toned> on validation, and its true skill
      is <Toned tone="test">{score(after.test)}</Toned>.{" "}
      {drift === 0 ? "Nothing drifts, so that gap is pure luck:" : "Of that gap, luck gives"}{" "}
      <Toned tone="luck">{plus_or_minus(before.gap * 100, 1)}</Toned> points
      {drift > 0 && (
        <>
          {" "}
          and drift <Toned tone="drift">{plus_or_minus((before.test - after.test) * 100, 1)}</Toned>
        </>
      )}
      .
    </>
  );
}

export const pairs_text = (rank_corr: number): string =>
  `Over all validation sets of this size, the rank correlation with true skill is ${plus_or_minus(rank_corr, 2)}.`;

export const next_try = (signal: number): string =>
  signal === 0
    ? "With no signal, every model is a coin tosser. Take validation rows away, and see how good the winner can look."
    : "Try a signal of 0, where every model is a coin tosser and the winner still seems to lead.";
