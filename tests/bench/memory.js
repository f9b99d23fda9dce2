// How a search's time and memory grow with the rows, and whether the memory is given back.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { load_elec2, search, simulate_market } from "../../dist/index.js";
import { with_tab } from "./support/chromium.js";
import { print_table, timed } from "./support/report.js";
import { SEED } from "./support/workloads.js";

const resident = () => process.memoryUsage.rss() / 2 ** 20;

async function at_rest() {
  await sleep(200);
  globalThis.gc();
  await sleep(100);
  return resident();
}

/** Searches on one worker, and the megabytes that the process holds beyond those at the start. */
async function measure({ rows, count, searches }) {
  const data = rows ? simulate_market({ rows }) : await load_elec2();
  const start = await at_rest();
  const results = [];
  while (results.length < searches) {
    let peak = 0;
    const watch = setInterval(() => {
      peak = Math.max(peak, resident());
    }, 5);
    const { seconds } = await timed(() => search(data, { count, seed: SEED, workers: 1 }));
    clearInterval(watch);
    results.push({ seconds, peak: peak - start, after: (await at_rest()) - start });
  }
  return results;
}

function in_fresh_process(task) {
  const words = ["--expose-gc", import.meta.filename, JSON.stringify(task)];
  return JSON.parse(execFileSync(process.execPath, words));
}

/** The megabytes that a tab holds after each search, beyond those at the start. */
const in_tab = (count, searches) =>
  with_tab(async (page) => {
    const session = await page.context().browser().newBrowserCDPSession();
    const held = async () => {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
      const sizes = String(execFileSync("ps", ["-o", "rss=", "-p", ids.join()]));
      return sizes.split("\n").reduce((sum, kilobytes) => sum + kilobytes / 1024, 0);
    };
    const run = await page.evaluateHandle(async () => {
      const { load_elec2, search } = await import("/dist/index.js");
      const data = await load_elec2();
      return async (options) => void (await search(data, options));
    });
    // The browser's other renderers are still starting.
    await sleep(3000);
    const start = await held();
    const results = [];
    while (results.length < searches) {
      await run.evaluate((run, options) => run(options), { count, seed: SEED, workers: 1 });
      await sleep(300);
      results.push({ after: (await held()) - start });
    }
    return results;
  });

async function report() {
  const count = 5;
  console.log(`${count} settings on the simulated market, on one worker.\n`);
  print_table(
    [45_000, 150_000, 450_000].map((rows) => {
      const [{ seconds, peak }] = in_fresh_process({ rows, count, searches: 1 });
      return {
        Rows: rows.toLocaleString("en"),
        Seconds: seconds.toFixed(2),
        "Microseconds a row": ((seconds * 1e6) / rows).toFixed(1),
        "Peak MB": peak.toFixed(0),
      };
    }),
  );
  console.log(`Searches of ${2 * count} settings on Elec2 in a row, on one worker.\n`);
  const searches = in_fresh_process({ count: 2 * count, searches: 10 });
  const tab = await in_tab(2 * count, 10);
  const row = (Search, results, key) => ({
    Search,
    ...Object.fromEntries(results.map((one, index) => [`#${index + 1}`, one[key].toFixed(0)])),
  });
  print_table([
    row("Node, peak MB", searches, "peak"),
    row("Node, MB held after it", searches, "after"),
    row("Chromium, MB held after it", tab, "after"),
  ]);
}

if (process.argv[2]) console.log(JSON.stringify(await measure(JSON.parse(process.argv[2]))));
else await report();
