import { contest, first_draw, placing, type Scores } from "../../../wasm/api/boundary.ts";

export const contest_on = (scores: Scores, same_months: boolean) => contest(scores, same_months);

/** For each seed, the first of its 1,000 draws and where its winner stands. */
export function first_draws(scores: Scores, k: number, same_months: boolean, seeds: number[]) {
  const { pairs, winner: best } = contest(scores, same_months);
  return seeds.map((seed) => {
    const { drawn, winner } = first_draw(k, { scores: pairs, seed });
    return { seed, drawn, winner: placing(pairs, winner ?? best.index) };
  });
}
