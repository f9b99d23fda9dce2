import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import {
  grid_search,
  lagged_returns,
  search,
  simulate_market,
  simulate_returns,
  walk_forward,
} from "../../dist/index.js";

const MODULE = new URL("../../dist/index.js", import.meta.url).href;

// The flags keep V8's optimiser at work for longer, and make it more likely to meet a full heap.
const SLOW_OPTIMISER = ["--concurrent-recompilation-delay=30", "--initial-old-space-size=1"];

const SCRIPT = `
  const { read_dataset, search } = await import(${JSON.stringify(MODULE)});
  const row = (_, at) => [at % 7, "kind " + (at % 5), Math.sin(at), at % 3 ? "y" : "n"];
  const text = ["a,b,c,label", ...Array.from({ length: 3000 }, row)].join("\\n");
  for (let round = 0; round < 3; round++) {
    const stop = new AbortController();
    const data = await read_dataset(text, { label: "label" });
    await search(data, { workers: 1, signal: stop.signal, on_trial: () => stop.abort() });
  }
  await search(await read_dataset(text, { label: "label" }), { count: 1 });
  // This fires only if a waiting worker keeps the process alive.
  setTimeout(() => console.log("kept alive"), 4000).unref();
  console.log("done");
`;

for (const node of new Set([process.execPath, process.env.CURSE_OLDEST_NODE ?? process.execPath])) {
  const version = String(execFileSync(node, ["--version"])).trim();
  test(`workers end safely on abort and at exit, and keep no process alive, in ${version}`, () => {
    const words = [...SLOW_OPTIMISER, "--input-type=module", "--eval", SCRIPT];
    assert.equal(String(execFileSync(node, words)), "done\n");
  });

  if (Number.parseInt(version.slice(1), 10) >= 24) continue;
  // The crash is rare even with those flags, so this looks for its cause.
  test(`no other thread optimises for a worker, in ${version}`, () => {
    const script = `
      await (await import(${JSON.stringify(MODULE)})).describe_file("a,b\\n1,2");
      const { Worker } = await import("node:worker_threads");
      new Worker("console.log(%IsConcurrentRecompilationSupported())", { eval: true, execArgv: [] });
    `;
    const words = ["--allow-natives-syntax", "--input-type=module", "--eval", script];
    assert.equal(String(execFileSync(node, words)), "false\n");
  });
}

test("a job is refused for the memory that its own candidates need", async () => {
  const prices = simulate_returns({ days: 200_000 });
  await assert.rejects(grid_search(lagged_returns(prices), { max_iter: [1] }, { cv: 50 }), {
    name: "InputError",
    message: /199,939 rows of 60 columns in 50 folds need about [\d,]+ MB.*columns or folds/,
  });
  // The study keeps no fold's bins, so it gets as far as its workers.
  await assert.rejects(walk_forward(prices, { cv: 50, signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
});

test("twenty searches at once share one limit on threads, and give what each gives alone", async () => {
  const data = simulate_market({ rows: 300 });
  const run = (seed, signal) => search(data, { count: 2, seed, signal });
  let started = 0;
  const count = () => started++;
  process.on("worker", count);
  const stop = new AbortController();
  const all = Promise.all(Array.from({ length: 20 }, (_, seed) => run(seed)));
  const waiting = grid_search(data, { logit__C: [1] }, { signal: stop.signal });
  stop.abort();
  await assert.rejects(waiting, { name: "AbortError" });
  const results = await all;
  process.off("worker", count);
  assert.ok(started <= Math.min(availableParallelism(), 16) + 1, `${started} threads started`);
  assert.deepEqual(results[19].trials, (await run(19)).trials);
});
