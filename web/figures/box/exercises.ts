// Exercises that check themselves. The checks are in wasm/api/python/box/exercises.py.

import type { Scores } from "../../../wasm/api/boundary.ts";
import type { ExerciseName } from "../../app/state/params/box.ts";

interface Exercise {
  title: string;
  /** The task and the starting code, for the search on screen. */
  set_for(scores: Scores): { task: string; start: string };
}

const best_in = ({ table }: Scores) => (table.metric.higher ? "max" : "min");
/** At most half of the settings, since a draw of all of them leaves nothing to the seed. */
const k_in = ({ trials }: Scores) => Math.min(20, Math.ceil(trials.length / 2));

export const EXERCISES: Record<ExerciseName, Exercise> = {
  winner: {
    title: "Find the winner",
    set_for: (scores) => ({
      task: "VAL and TEST hold each setting’s two scores. Set winner to the index of the setting that is best on validation.",
      start: `# Try ${best_in(scores)}() and VAL.index().
winner = None
print(winner)`,
    }),
  },
  seeds: {
    title: "Try ten seeds",
    set_for: (scores) => ({
      task: `How much of curse(${k_in(scores)}) is the seed’s doing? Fill tests with its test score for each seed from 0 to 9.`,
      start: `tests = []
for s in range(10):
    result = curse(${k_in(scores)}, seed=s)
    # Add result.test to the list.
tests`,
    }),
  },
  curse: {
    title: "Write curse() yourself",
    set_for: (scores) => ({
      task: "Draw K settings, keep the best on validation and note its test score, 1,000 times. Return the mean, and you will have the page’s number.",
      start: `def my_curse(K, seed):
    rng = default_rng(seed)
    tests = []
    for _ in range(1000):
        drawn = rng.choice(len(VAL), K, replace=False)
        # Take the ${best_in(scores)} on VAL, not the first.
        winner = drawn[0]
        tests.append(TEST[winner])
    return mean(tests)

print("yours", my_curse(${k_in(scores)}, 1))
print("page ", curse(${k_in(scores)}).test)`,
    }),
  },
  luck: {
    title: "Win with no skill",
    set_for: () => ({
      task: "Give n candidates scores that are pure noise, and keep the highest. Make best_of(n) return the mean of 1,000 such winners.",
      start: `rng = default_rng(1)

def best_of(n):
    scores = rng.normal(0, 1, n)
    # This is only one winner.
    return max(scores)

ns = [1, 2, 5, 20, 50]
plot(ns, [best_of(n) for n in ns], xlabel="n")`,
    }),
  },
  top: {
    title: "Look among the best",
    set_for: (scores) => ({
      task: "Make top_corr(n) return the rank correlation of validation and test among the n settings that are best on validation.",
      start: `def top_corr(n):
    # Use sorted(), to put the ${best_in(scores)} on VAL first.
    order = list(range(len(VAL)))
    top = order[:n]
    val = [VAL[i] for i in top]
    test = [TEST[i] for i in top]
    return rank_corr(val, test)

top_corr(${k_in(scores)})`,
    }),
  },
  search: {
    title: "Curse your own search",
    set_for: () => ({
      task: "Train 20 settings from a seed of your own. Set gap to the gap that curse() finds when it takes the best of all 20.",
      start: `# Pick a seed of your own.
mine = search(20, seed=1)
gap = curse(1, scores=mine).gap
mine`,
    }),
  },
};
