import { useEffect } from "preact/hooks";
import { contest, first_draw, placing, type Scores } from "../../../wasm/api/boundary.ts";
import { useApp } from "../../app/state/app.ts";
import { kept } from "../../app/state/kept.ts";

const SEEDS = kept<number[]>([]);

const SEEDS_KEPT = 4;

/** The last few seeds that the reader has tried, in that order, the present one among them. */
export function useSeeds(): number[] {
  const app = useApp();
  const { seed } = app.state;
  const [tried, keep] = app.kept(SEEDS);
  const seeds = tried.includes(seed) ? tried : [...tried, seed].slice(-SEEDS_KEPT);
  useEffect(() => {
    if (seeds !== tried) keep(seeds);
  }, [seed]);
  return seeds;
}

export const contest_on = (scores: Scores, same_months: boolean) => contest(scores, same_months);

/** For each seed, the first of its 1,000 draws and where its winner stands. */
export function first_draws(scores: Scores, k: number, same_months: boolean, seeds: number[]) {
  const { pairs, winner: best } = contest(scores, same_months);
  return seeds.map((seed) => {
    const { drawn, winner } = first_draw(k, { scores: pairs, seed });
    return { seed, drawn, winner: placing(pairs, winner ?? best.index) };
  });
}
