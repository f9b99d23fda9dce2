import {
  purchase_of,
  type Review,
  report_trend,
  type Spending,
} from "../../../../wasm/api/boundary.ts";
import { count, plural, points } from "../../../../wasm/text/format.ts";
import { Toned } from "../../../ui/text.tsx";
import { Called } from "../Stage.tsx";
import { Term } from "../Term.tsx";
import { rest, Score, share } from "./numbers.tsx";

export function goods(spending: Spending): string {
  const { settings, rows } = purchase_of(spending);
  return `${settings} settings, ${count(rows)} rows and ${spending.on_retraining ? "a" : "no"} retraining`;
}

export function buying(spending: Spending, drifts: boolean) {
  const { coins_left } = purchase_of(spending);
  if (coins_left === 0) return `You have bought ${goods(spending)}.`;
  return (
    <>
      {drifts && (
        <>
          This time the world will <Term is="drift" /> after you choose.{" "}
        </>
      )}
      <b>Spend {plural(coins_left, "coin")} to get the best model.</b>
    </>
  );
}

export const reporting = (promise: number, { on_retraining }: Spending, drifts: boolean) => (
  <>
    Your winner scored <Score of={promise} tone="validation" /> on validation.{" "}
    {drifts && (
      <>
        Then came the <Toned tone="drift">drift</Toned>, which costs{" "}
        {on_retraining ? "a retrained model about a point" : "a stale model several points"}.{" "}
      </>
    )}
    <b>Your boss asks how good it really is. Move the flag to within 2 points of the truth.</b>
  </>
);

export function judged(report: number, truth: number, review: Review) {
  const trend = report_trend(report, truth);
  const miss = points(rest(100 * report, 100 * truth) / 100);
  return (
    <>
      <Called bet={trend} truth={0} />
      The truth is <Score of={truth} tone="test" />
      {trend !== 0 && `, so you promised ${miss} too ${trend > 0 ? "much" : "little"}`}. On average
      your plan truly gets {share(review.own)}.{" "}
      {review.is_near_best
        ? "No plan does much better."
        : `The best plan gets ${share(review.best)}, with ${goods(review.best_spending)}.`}
    </>
  );
}
