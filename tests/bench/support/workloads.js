// What the trainer is timed on. Node and Chromium both run this file.

import * as product from "../../../dist/index.js";
import { mean, timed } from "./report.js";

/** The trainer was tuned on the settings of seed 0. */
export const SEED = 2027;

/** A fold is where its training rows end and where its scored rows, which follow, end. */
function searched(data, count) {
  const rows = data.labels.length;
  return {
    data,
    settings: product.draw_settings(count, SEED),
    folds: [[Math.trunc(0.6 * rows), rows]],
    async run(workers) {
      const { trials } = await product.search(data, { count, seed: SEED, workers });
      return mean(trials.map(({ validation, test }) => (validation + test) / 2));
    },
  };
}

const elec2 = async (count) => searched(await product.load_elec2(), count);

export const WORKLOADS = {
  Elec2: () => elec2(40),
  "Elec2, briefly": () => elec2(2),
};

/** Sending the data and binning are inside the time. */
export async function time_product(name, workers) {
  const { run } = await WORKLOADS[name]();
  const { value, seconds } = await timed(() => run(workers));
  return { seconds, score: value };
}
