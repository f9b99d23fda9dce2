// The Python functions that compute on a student's own values, or draw them.

import { core } from "../../bindings/core.ts";
import { flag, numbers, seed_of, whole } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import { count, plural } from "../../text/format.ts";
import { rank_corr_text } from "../../text/reports.ts";
import { rank_corr } from "../curse.ts";
import { expected_best, expected_best_text } from "../returns/luck.ts";
import { equal_lists } from "../scores.ts";
import { NEEDED, type PythonFunction } from "./binding.ts";
import type { PythonPlot, Transcript } from "./transcript.ts";

type Tool = PythonFunction<Transcript>;

const MOST_POINTS = 100_000;
const MOST_DRAWS = 1_000_000;
const LARGEST = 1e9;

/** So that the mean of some comparisons is the share that hold. */
const as_numbers = (list: unknown) =>
  Array.isArray(list)
    ? list.map((item) => (typeof item === "boolean" ? Number(item) : item))
    : list;

const statistic = (about: string, fewest: number, compute: (values: number[]) => number): Tool => ({
  about,
  parameters: { values: NEEDED },
  run({ values }) {
    const list = numbers("values", as_numbers(values));
    if (list.length >= fewest) return [list.some(Number.isNaN) ? Number.NaN : compute(list)];
    throw new InputError(
      `This needs at least ${plural(fewest, "value")}, but the list has ${list.length}.`,
    );
  },
});

const WORDS = { label: "", title: "", xlabel: "", ylabel: "" };

const picture = (kind: PythonPlot["kind"], about: string, parameters: object): Tool => ({
  about,
  parameters: { ...parameters, ...WORDS },
  run({ values, xs = values, ys, bins = 30, log = false, ...words }, transcript) {
    const first = numbers(kind === "hist" ? "values" : "xs", xs);
    const lists = equal_lists(
      ["xs", "ys"],
      ys || kind === "hist" ? first : [...first.keys()],
      ys ?? first,
    );
    if (first.length > MOST_POINTS)
      throw new InputError(`A picture takes at most ${count(MOST_POINTS)} values.`);
    if (!lists[1].some(Number.isFinite)) throw new InputError("There is no finite value to draw.");
    if (flag("log", log) && lists[0].some((x) => x <= 0))
      throw new InputError("With log=True, every x must be above 0.");
    const texts = Object.keys(WORDS).map((name) => [name, String(words[name]).slice(0, 60)]);
    transcript.draw({
      ...(Object.fromEntries(texts) as typeof WORDS),
      kind,
      xs: lists[0],
      ys: lists[1],
      log,
      bins: whole("bins", bins, 1, 200),
    });
    return [null];
  },
});

export const TOOLS: Record<string, Tool> = {
  rank_corr: {
    about: "Spearman’s rank correlation of two lists.",
    parameters: { a: NEEDED, b: NEEDED },
    run({ a, b }) {
      const value = rank_corr(a as never, b as never);
      return [value, rank_corr_text(value)];
    },
  },
  expected_best: {
    about: "The best of n scores that luck alone predicts.",
    parameters: { n: NEEDED, sigma: NEEDED, mean: undefined },
    run({ n, sigma, mean }) {
      const best = expected_best(n as never, sigma as never, mean);
      return [best, expected_best_text(best, mean === undefined)];
    },
  },
  mean: statistic("The average.", 1, (values) => core.spread_of(values).mean),
  median: statistic("The middle value.", 1, (values) => core.median_of(values)),
  stdev: statistic("The sample standard deviation.", 2, (values) => core.spread_of(values).sd),
  plot: picture(
    "plot",
    "Draws a line. Those of one run share a picture, unless their titles differ.",
    { xs: NEEDED, ys: undefined, log: false },
  ),
  scatter: picture("scatter", "Draws dots.", { xs: NEEDED, ys: NEEDED, log: false }),
  hist: picture("hist", "Draws a histogram.", { values: NEEDED, bins: 30 }),
};

const size_of = (size: unknown) => whole("size", size, 0, MOST_DRAWS);

/** What rng.py calls. */
export const DRAWS: Record<string, (...values: number[]) => unknown> = {
  new_generator: (seed) => core.new_generator(seed_of(seed ?? Math.floor(Math.random() * 2 ** 53))),
  random: (rng, size) => Float64Array.from(core.draw_uniform(rng, size_of(size))),
  normal: (rng, size) => Float64Array.from(core.draw_normal(rng, size_of(size))),
  integers: (rng, size, low, high) =>
    core.draw_integers(
      rng,
      size_of(size),
      whole("low", low, -LARGEST, LARGEST),
      whole("high", high, low + 1, LARGEST),
    ),
  choice: (rng, size, population) =>
    core.draw_choice(
      rng,
      whole(
        "With replace=False, size",
        size,
        0,
        whole("The number to choose from", population, 1, MOST_DRAWS),
      ),
      population,
    ),
  permutation: (rng, size) => core.draw_permutation(rng, size_of(size)),
};
