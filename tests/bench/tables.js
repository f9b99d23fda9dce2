// The whole search command on real tables, beside a script of pandas and LightGBM.

import { draw_settings } from "../../dist/index.js";
import { command_json } from "../api/support/common.js";
import { shown } from "./support/compare.js";
import { folder } from "./support/inputs.js";
import { run_python } from "./support/peers.js";
import { mean, print_table, ratio, timed } from "./support/report.js";
import { SEED } from "./support/workloads.js";

const COUNT = 24;
const SETTINGS = draw_settings(COUNT, SEED);
// The command asks whether this table's rows belong to subjects. The answer also skips that check.
const ASKED_ABOUT = "optdigits as 216 weighted sums";

const run_script = (table, settings, layout) =>
  run_python("script.py", JSON.stringify({ ...table, settings, layout }));

/** Tries LightGBM's two modes on a twentieth of the rounds. */
function faster_layout(table) {
  const brief = SETTINGS.map((one) => ({ ...one, max_iter: Math.ceil(one.max_iter / 20) }));
  const seconds = (layout) => run_script(table, brief, layout).seconds;
  return seconds("force_row_wise") < seconds("force_col_wise")
    ? "force_row_wise"
    : "force_col_wise";
}

async function compare(table) {
  console.error(`Timing ${table.name}`);
  const task = table.classes === 0 ? "number" : "classes";
  const options = { label: "label", task, count: COUNT, seed: SEED, workers: 1 };
  const flags = Object.entries(options).flatMap(([option, value]) => [`--${option}`, `${value}`]);
  if (table.name === ASKED_ABOUT) flags.push("--repeats", "keep");
  const search = () => timed(() => command_json("search", table.path, ...flags));
  const layout = faster_layout(table);

  // The command runs on both sides of the script, in case the machine's speed wanders.
  const before = await search();
  const peer = await timed(() => run_script(table, SETTINGS, layout));
  const after = await search();
  const ours = {
    seconds: mean([before.seconds, after.seconds]),
    score: mean(after.value.trials.map(({ validation, test }) => (validation + test) / 2)),
  };
  const row = {
    Table: table.name,
    Rows: table.rows.toLocaleString("en"),
    Columns: table.columns,
    Label: table.classes === 0 ? "A number" : `${table.classes} classes`,
    "The command": shown(ours),
    [peer.value.versions]: shown({ ...peer, score: peer.value.score }),
    Lead: ratio(peer, ours),
  };
  return { row, lead: peer.seconds / ours.seconds };
}

const results = [];
for (const table of run_python("real_tables.py", folder)) results.push(await compare(table));
console.log(`Time (mean accuracy, or RMSE) for ${COUNT} settings, on one thread.\n`);
print_table(results.map(({ row }) => row));
const leads = results.filter(({ row }) => row.Table !== "Elec2").map(({ lead }) => lead);
const [least, most, middle] = [
  Math.min(...leads),
  Math.max(...leads),
  Math.exp(mean(leads.map(Math.log))),
].map((lead) => `${lead.toFixed(1)}×`);
console.log(
  `On the ${leads.length} tables after Elec2, the lead is ${least} to ${most}, and its geometric mean is ${middle}.`,
);
