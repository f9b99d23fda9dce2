import { expected_best } from "../../../wasm/api/boundary.ts";
import { count, score } from "../../../wasm/text/format.ts";
import { Note, Toned } from "../../ui/text.tsx";
import type { Searched } from "./holdout.ts";
import * as words from "./words.tsx";

const Term = ({ sign, value, name }: { sign?: string; value: string; name: string }) => (
  <>
    {sign && <span class="sign"> {sign} </span>}
    <span class="formula-term">
      <b>{value}</b> <small>{name}</small>
    </span>
  </>
);

/** The lesson's formula with this study's numbers in it, and the control beside it. */
export function Formula({ searched }: { searched: Searched }) {
  const { luck, best_by_luck, control, settings } = searched;
  const noun = words.noun_of(searched);
  const z = expected_best(settings.count, 1).formula;
  return (
    <div class="luck-cards">
      <section class="callout stack">
        <h4>What luck would give, by the formula</h4>
        <p class="formula">
          <Term value={score(luck.mean, 3)} name="mean" />
          <Term sign="+" value={score(luck.sigma, 4)} name="spread σ" />
          <Term sign="×" value={score(z, 2)} name="z" />
          <Term sign="=" value={score(best_by_luck, 3)} name="luck" />
        </p>
        <p class="luck-reach">
          <span>z = (1 − γ) Φ⁻¹(1 − 1/n)</span> <span>+ γ Φ⁻¹(1 − 1/(n e))</span>
        </p>
        <Note>
          The best of n scores lands about z standard deviations above their mean. Here n is{" "}
          {count(settings.count)}, γ is 0.5772, and Φ⁻¹ looks up where a bell’s tail starts. The
          formula approximates the exact expectation, {score(luck.exact, 3)}.
        </Note>
      </section>
      <section class="callout stack">
        <h4>What luck did give, in a control</h4>
        <p class="formula">
          <Term value={score(control.best, 3)} name={`best ${noun} on shifted labels`} />
        </p>
        <Note>
          The <Toned tone="luck">control</Toned> is the same search, with the answers, or{" "}
          <dfn>labels</dfn>, shifted in time so that they no longer belong to their inputs. Where
          some {noun}s have real skill, σ grows and the formula overstates luck. The control does
          not grow with it.
        </Note>
      </section>
    </div>
  );
}
