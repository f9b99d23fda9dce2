// The boosted-tree search beside other boosters.

import { with_tab } from "./support/chromium.js";
import { NATIVE_BOOSTERS, time_ml_xgboost, time_native } from "./support/peers.js";
import { print_table } from "./support/report.js";
import { SEED, time_product, WORKLOADS } from "./support/workloads.js";

const SHAPES = ["1,000 rows", "450,000 rows", "100 columns", "30% missing", "255 leaves"];

const shown = ({ seconds, accuracy }) => `${seconds.toFixed(2)} s (${accuracy.toFixed(4)})`;
const times = (slow, fast) => `${(slow.seconds / fast.seconds).toFixed(1)}×`;
const by_time = (runs) => runs.toSorted((a, b) => a.seconds - b.seconds);

async function compare(page, name, threads) {
  console.error(`Timing ${name} on ${threads}`);
  const work = await WORKLOADS[name]();
  const in_tab = async (values) =>
    (await import("/tests/bench/support/workloads.js")).time_product(...values);
  const runs = { chromium: [], node: [] };
  const peers = [];
  // A run beside each peer's, so that a machine whose speed wanders slows both sides alike.
  for (const booster of NATIVE_BOOSTERS) {
    runs.chromium.push(await page.evaluate(in_tab, [name, threads]));
    runs.node.push(await time_product(name, threads));
    peers.push(time_native(booster, work, threads));
  }
  const [chromium, node] = [runs.chromium, runs.node].map((three) => by_time(three)[1]);
  return { name, threads, settings: work.settings.length, chromium, node, peers };
}

function table_row({ name, threads, settings, chromium, node, peers }) {
  const [fastest] = by_time(peers);
  const headed = (peer, index) => [`${NATIVE_BOOSTERS[index]} ${peer.version}`, shown(peer)];
  return {
    Work: threads > 1 ? `${name}, ${threads} threads` : name,
    Settings: settings,
    Chromium: shown(chromium),
    Node: shown(node),
    ...Object.fromEntries(peers.map(headed)),
    "Lead in Chromium, Node": `${times(fastest, chromium)}, ${times(fastest, node)}`,
  };
}

await with_tab(async (page, version) => {
  const one = await compare(page, "Elec2", 1);
  const two = await compare(page, "Elec2", 2);
  const results = [one, two];
  for (const shape of SHAPES) results.push(await compare(page, shape, 1));
  console.log(`Time (mean accuracy), with settings of seed ${SEED}. Chromium ${version}.\n`);
  print_table(results.map(table_row));
  console.log(
    `Two workers against one: ${times(one.chromium, two.chromium)} in Chromium, ${times(one.node, two.node)} in Node.\n`,
  );
});

const brief = await WORKLOADS["Elec2, briefly"]();
const ours = await time_product("Elec2, briefly", 1);
const theirs = await time_ml_xgboost(brief);
print_table([
  {
    Work: "Elec2",
    Settings: brief.settings.length,
    Node: shown(ours),
    "ml-xgboost in Node": shown(theirs),
    Lead: times(theirs, ours),
  },
]);
