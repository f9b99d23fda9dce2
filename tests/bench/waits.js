// Everything else that a user waits for, through the page, the module and the command.

import { readFileSync } from "node:fs";
import { audit, curse, rank_corr } from "../../dist/index.js";
import { data_path, run_command } from "../api/support/common.js";
import { log_file, noise } from "./support/inputs.js";
import { print_table, timed } from "./support/report.js";
import { watched } from "./support/watch.js";

const COLD_LOADS = 5;
// Until then, a new browser's own start takes the cores from the page.
const SETTLED_MS = 1000;
const log = log_file(10_000);

/** The median time and the worst tasks of several loads, each in a newly started browser. */
async function cold_load(name, delay, path) {
  const load = async ({ page, step, open }) => {
    await page.waitForTimeout(delay);
    await step(name, () => open(path));
  };
  const loads = [];
  while (loads.length < COLD_LOADS) loads.push(...(await watched(load)));
  const sorted = (heading) => loads.map((row) => row[heading]).sort((a, b) => a - b);
  const worst = Object.keys(loads[0]).map((heading) => [heading, sorted(heading).at(-1)]);
  return { ...Object.fromEntries(worst), ms: sorted("ms")[COLD_LOADS >> 1] };
}

async function read_files({ step, act, pick }, where = "") {
  await act("link", "view=train&data=file");
  await step(`Reading Elec2 from a file${where}`, async () => {
    await pick(data_path("electricity.csv"));
    await act("see", "In use");
  });
  await act("link", "view=audit");
  await step(`A log of 10,000 trials${where}`, () => pick(log).then(() => act("see", "10,000")));
}

async function lesson(tab) {
  const { step, act, open } = tab;
  const ks = Array.from({ length: 20 }, (_, index) => 200 - 10 * index);
  const drag_k = (view) => act("click", view).then(() => act("drag", 0, ks));
  await open();
  await step("Play: a step of K", () => drag_k("Play"));
  await step("Luck or drift: a step of K", () => drag_k("Luck or drift"));
  // With another seed, no exhibit is known yet.
  await act("link", "view=luck&evidence=top&luck_seed=1");
  await step("Its slowest exhibit, until painted", () =>
    act("click_each", ".section .options label"),
  );
  await step("Choose better: a step of K", () => drag_k("Choose better"));
  await step("Known truth: training a world", () =>
    act("start", "Known truth").then(() => act("see", "pure luck")),
  );
  await step("Known truth: a step of drift", () => act("drag", 1, [1, 2, 3, 4, 5, 6, 7, 8, 9]));
  await act("click", "Train");
  await step("Train: the lesson's 200, on all cores", () => act("click", "Train 200"));
  await read_files(tab);
}

async function without_workers(tab) {
  await tab.open("tests/bench/support/no-workers.html");
  await read_files(tab, ", workers forbidden");
}

print_table([
  await cold_load("First result after load", SETTLED_MS),
  await cold_load("The same in a host's page", SETTLED_MS, "tests/bench/support/embed.html"),
  await cold_load("The same while the browser is still starting", 0),
  await cold_load("A page of plain text, at that moment", 0, "tests/bench/support/plain.html"),
  ...(await watched(lesson)),
  ...(await watched(without_workers)),
]);

const many = (offset) => Array.from({ length: 100_000 }, (_, index) => noise(index + offset));
const scores = { validation: many(0), test: many(100_000) };
const log_text = readFileSync(log, "utf8");
const command = (...words) => [`winners-curse ${words[0]}`, () => run_command(...words)];
const rows = [];
for (const [name, work] of [
  ["curse(20) on 100,000 pairs", () => curse(20, { scores })],
  ["curse(100000) on them", () => curse(100_000, { scores })],
  ["rank_corr on them", () => rank_corr(scores.validation, scores.test)],
  ["audit of 10,000 trials", () => audit(log_text)],
  command("curse", "20"),
  command("lesson"),
  command("walk-forward", data_path("brent-daily.csv")),
  command("audit", log),
]) {
  rows.push({
    "In the module and the command": name,
    ms: ((await timed(work)).seconds * 1000).toFixed(0),
  });
}
print_table(rows);
