import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../../dist/index.js";
import { EXERCISES } from "../../../web/figures/box/exercises.ts";
import { run, session, shown } from "../support/python.js";

const market = api.simulate_market();
const SEARCHES = {
  "the stored search": { scores: api.STORED, best: "max", sign: "-" },
  "a loss, with 8 settings": {
    scores: await api.search(market, { count: 8, metric: "log_loss" }),
    best: "min",
    sign: "",
  },
};

// What a student replaces in each starting code, and answers that break ties in different ways.
const solutions = ({ best, sign }) => ({
  winner: ["None", `VAL.index(${best}(VAL))`, `${best}((v, i) for i, v in enumerate(VAL))[1]`],
  seeds: [/# Add.*/, "tests.append(result.test)"],
  curse: [
    "drawn[0]",
    `${best}(drawn, key=lambda i: VAL[i])`,
    `${best}((VAL[i], i) for i in drawn)[1]`,
    `sorted(drawn, key=lambda i: -${sign}VAL[i])[-1]`,
  ],
  luck: ["max(scores)", "mean([rng.normal(0, 1, n).max() for _ in range(1000)])"],
  top: [
    /list\(range.*/,
    `sorted(range(len(VAL)), key=lambda i: ${sign}VAL[i])`,
    `sorted(range(len(VAL)), key=lambda i: -${sign}VAL[i])[::-1]`,
  ],
  search: ["curse(1,", "curse(3,"],
});

const verdict = async (code, options) => (await run(code, options)).outputs.at(-1);

for (const [what, search] of Object.entries(SEARCHES)) {
  test(`on ${what}, each exercise refuses its starting code and accepts its solutions`, async () => {
    for (const [exercise, [gap, ...fillings]] of Object.entries(solutions(search))) {
      const options = { exercise, scores: search.scores, rows: market };
      const { start } = EXERCISES[exercise].set_for(search.scores);
      const code = start.replace("search(20", "search(3");
      assert.equal((await verdict(code, options)).kind, "failed", exercise);
      for (const filling of fillings) {
        const { kind, text } = await verdict(code.replace(gap, filling), options);
        assert.equal(kind, "passed", `${filling}: ${text}`);
      }
    }
  });
}

test("choosing on test is no way to break a tie", async () => {
  const { start } = EXERCISES.curse.set_for(api.STORED);
  const code = start.replace("drawn[0]", "max(drawn, key=lambda i: TEST[i])");
  assert.equal((await verdict(code, { exercise: "curse" })).kind, "failed");
});

test("on a small search too, one seed does not pass for ten", async () => {
  const { scores } = SEARCHES["a loss, with 8 settings"];
  const { start } = EXERCISES.seeds.set_for(scores);
  const code = start.replace("seed=s", "seed=0").replace(/# Add.*/, "tests.append(result.test)");
  assert.equal((await verdict(code, { exercise: "seeds", scores })).kind, "failed");
});

test("a check uses the page's functions whatever the student defines, and skips other code", async () => {
  await session.reset();
  const code = "tests = [curse(20, seed=s).test for s in range(10)]\ncurse = stdev = None";
  assert.equal((await verdict(code, { exercise: "seeds" })).kind, "passed");
  assert.equal(await shown("1 + 1", { exercise: "seeds" }), "2");
});

test("search() gives the module's scores", async () => {
  const { trials } = await api.search(market, { count: 2, seed: 1 });
  assert.equal(await shown("search(2, 1).test[1]", { rows: market }), `${trials[1].test}`);
});
