// The story's stored results are those that today's trainer gives, on a sample.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  draw_settings,
  load_elec2,
  pairs_by,
  read_dataset,
  run_experiment,
  search,
} from "../../dist/index.js";
import { with_last_answer } from "../../scripts/stored/elec2-last-answer.ts";
import { PUBLIC_TABLE_NAMES, read_public_table } from "../../wasm/api/story/public-tables.ts";
import { assert_close, data_path, in_project, needs } from "./support/common.js";

const stored = (name) => JSON.parse(readFileSync(in_project(`data/${name}.json`), "utf8"));
const sources = stored("sources");
const { tables } = stored("elsewhere");
const { searches } = stored("elsewhere-searches");

const rows_of = (name, shuffle) =>
  read_public_table(
    read_dataset,
    readFileSync(data_path(sources[name].file), "utf8"),
    name,
    shuffle,
  );

const sum = (values) => values.reduce((total, value) => total + value, 0);

function mean_pair(trials) {
  const mean = (part) => sum(trials.map((trial) => trial[part])) / trials.length;
  return { validation: mean("validation"), test: mean("test") };
}

/** The stored picks of one shuffle are the mean of all the trials, and of those tied for best. */
function assert_picks({ settings, blind, winners }, shuffle, trials) {
  const best = Math.max(...trials.map((trial) => trial.validation));
  assert.equal(settings, trials.length);
  assert_close(blind[shuffle], mean_pair(trials), 1e-6);
  assert_close(
    winners[shuffle],
    mean_pair(trials.filter((trial) => trial.validation === best)),
    1e-6,
  );
}

test("every public table has stored gains", () => {
  assert.deepEqual(
    tables.map(({ table }) => table),
    PUBLIC_TABLE_NAMES,
  );
});

test("a shuffle of sonar retrains to its gains", needs(sources.sonar.file), async () => {
  const { able, all } = tables.find(({ table }) => table === "sonar");
  const { trials } = await search(await rows_of("sonar", 7));
  assert_picks(all, 7, trials);
  // The settings left out are just those whose trees never split, which all score alike.
  const by_leaf = trials.toSorted(
    (a, b) => a.setting.min_samples_leaf - b.setting.min_samples_leaf,
  );
  assert_picks(able, 7, by_leaf.slice(0, able.settings));
  const scores = (some) => new Set(some.map(({ validation, test }) => `${validation} ${test}`));
  assert.equal(scores(by_leaf.slice(able.settings)).size, 1);
});

test("a shuffle of abalone retrains to its gains", needs(sources.abalone.file), async () => {
  const { able } = tables.find(({ table }) => table === "abalone");
  assert_picks(able, 0, (await search(await rows_of("abalone", 0))).trials);
});

for (const { name, blocks, right, parts } of searches) {
  const count = right.length / blocks.weights.length;
  const totals_of = (trial) =>
    blocks.weights.map((_, block) => Number.parseInt(right[block * count + trial], 36));

  test(`the playground's search of ${name} is the first shuffle of its gains`, () => {
    const trials = draw_settings(count).map((_, trial) => {
      const totals = totals_of(trial);
      return {
        validation: sum(totals.slice(0, blocks.validation_blocks)) / parts[1].rows,
        test: sum(totals.slice(blocks.validation_blocks)) / parts[2].rows,
      };
    });
    const { able, all = able } = tables.find(({ table }) => table === name);
    assert_picks(all, 0, trials);
  });

  test(
    `a setting of ${name} retrains to its stored guesses`,
    needs(sources[name].file),
    async () => {
      const data = await rows_of(name, 0);
      assert.ok(!data.columns.includes("ID"));
      const found = await search(data, { count: 1 });
      assert.deepEqual([...found.table.totals], totals_of(0));
      assert.deepEqual(found.parts, parts);
    },
  );
}

test(
  "settings given the last answer retrain to their stored scores",
  needs(sources.elec2.file),
  async () => {
    const data = with_last_answer(await load_elec2());
    const told = data.values.subarray(-data.labels.length);
    assert.ok(told.every((answer, row) => answer === (data.labels[row - 1] ?? 0)));

    const scores = await run_experiment("refit", await search(data, { count: 2 }), data);
    const { validation, test, retrained } = stored("elec2-last-answer");
    const found = scores.trials.map((trial) => [trial.validation, trial.test]);
    assert_close(
      found,
      [0, 1].map((trial) => [validation[trial], test[trial]]),
      1e-5,
    );
    assert_close(pairs_by("refit", { scores }).test, retrained.slice(0, 2), 1e-5);
  },
);
