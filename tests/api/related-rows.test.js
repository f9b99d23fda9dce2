// Searches on a user's own rows that would fool a plain cut, or a plain median.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as wc from "../../dist/index.js";
import { finding_text, verdict_lines } from "../../wasm/text/search-verdict.ts";
import { RELATED, text_of, UNRELATED } from "./support/related-rows.js";

const read = (text, options) => wc.read_dataset(text, { label: "y", ...options });
const asks_of = (text, options) =>
  read(text, options).then(
    () => [],
    ({ asks }) => asks,
  );
const table = (names, count, cells) =>
  [names, ...Array.from({ length: count }, (_, row) => cells(row).join())].join("\n");
const scattered = (row) => ((row * 7919) % 1009) / 10;

test("rows that belong together are asked about, and others are not", async () => {
  for (const [name, make] of Object.entries({ ...RELATED, ...UNRELATED })) {
    for (const seed of [0, 1]) {
      const asks = await asks_of(text_of(make, seed));
      assert.equal(asks.at(-1)?.option, name in RELATED ? "repeats" : undefined, name);
    }
  }
});

test("the question offers the column that names subjects, even one that is left out", async () => {
  for (const kind of ["subjects named by number", "400 subjects named by text"]) {
    for (const ignore of [[], ["x1"]]) {
      const [ask] = await asks_of(text_of(RELATED[kind], 0), { ignore });
      assert.deepEqual(ask, { option: "group", choices: ["x1"] });
    }
  }
});

test("dropping the copies gives the table without them, and keeping them loses no row", async () => {
  const text = text_of(RELATED["three copies"], 0);
  const clean = await read([...new Set(text.split("\n"))].join("\n"));
  const dropped = await read(text, { repeats: "drop" });
  assert.deepEqual([dropped.values, dropped.labels], [clean.values, clean.labels]);
  assert.equal(dropped.understood.left_out_rows[0].count, 300);
  assert.equal((await read(text, { repeats: "keep" })).labels.length, 450);
});

test("no cut and no block divides a group, whatever the groups' sizes", async () => {
  for (let shuffle = 0; shuffle < 10; shuffle++) {
    const subject = (row) => Math.floor(Math.sqrt((row * 131) % 701));
    const text = table("who,tag,y", 701, (row) => [
      `s${subject(row)}`,
      subject(row),
      subject(row) % 2,
    ]);
    const data = await read(text, { group: "who", shuffle });
    assert.deepEqual([data.columns, data.labels.length], [["tag"], 701]);
    const { parts, table: blocks } = await wc.search(data, { count: 2, workers: 1 });
    let end = 0;
    for (const rows of [parts[0].rows, ...blocks.weights]) {
      const earlier = new Set(data.values.subarray(0, end + rows));
      end += rows;
      assert.ok(data.values.subarray(end).every((tag) => !earlier.has(tag)));
    }
    const validation = blocks.weights.slice(0, blocks.validation_blocks);
    assert.deepEqual([end, parts[1].rows], [701, validation.reduce((a, b) => a + b)]);
  }
  const two = table("who,x,y", 100, (row) => [row % 2, scattered(row), row % 3 ? 0 : 1]);
  await assert.rejects(read(two, { group: "who" }), /groups are too few/);
  await assert.rejects(
    read(two, { group: "who", date: "x" }),
    /follow a date or be shuffled in groups/,
  );
});

test("rows in blocks are asked about, unless the blocks are times or come round again", async () => {
  const blocks = (name, cell) =>
    table(`${name},x,y`, 300, (row) => [cell(row), scattered(row), scattered(row * row)]);
  const third = (row) => Math.floor(row / 100);
  for (const cell of [third, (row) => ["elm", "ash", "oak"][third(row)]]) {
    assert.equal((await asks_of(blocks("kind", cell)))[0].option, "shuffle");
    assert.deepEqual(await asks_of(blocks("kind", cell), { shuffle: 0 }), []);
  }
  assert.deepEqual(await asks_of(blocks("year", (row) => 7 + third(row))), []);
  assert.deepEqual(await asks_of(blocks("kind", (row) => Math.floor(row / 50) % 3)), []);
});

test("a measurement is no row number, and a row number can be kept", async () => {
  const names = ["covid", "house_price_index", "platelet_number"];
  const text = table(`${names},patient_id,place,y`, 101, (row) => [
    ...[1, 2, 3, 4].map((step) => (row * 7919 * step) % 10_007),
    (row * 37) % 101,
    row % 2,
  ]);
  assert.deepEqual((await read(text)).columns, names);
  assert.deepEqual((await read(text, { keep: ["place"] })).columns, [...names, "place"]);
});

test("the lead is judged among the settings that can learn", async () => {
  const text = table("x,y", 150, (row) => [scattered(row), Math.floor(scattered(row) / 34)]);
  const data = await read(text, { task: "classes" });
  const scores = await wc.search(data, { count: 60, workers: 1 });
  const learners = scores.trials.filter(({ setting }) => setting.min_samples_leaf <= 45);
  const alone = await wc.search(data, { settings: learners.map((it) => it.setting), workers: 1 });
  const best = scores.trials[scores.winner].validation;
  assert.equal(scores.lead.unable, 60 - learners.length);
  assert.equal(scores.lead.tied, learners.filter((it) => it.validation === best).length - 1);
  assert.equal(scores.finding, alone.finding);
  assert.equal(wc.report_card({ scores }).median_test, wc.contest(alone).median.test);
  assert.match(finding_text(scores), /could not learn.*predicts "y" and is scored by accuracy/);
});

test("unseen classes and a loss to the baseline are said first", async () => {
  const text = table("x,y", 200, (row) => [
    scattered(row),
    row >= 190 ? "c" : "ab"[Math.floor(row / 20) % 2],
  ]);
  const scores = await wc.search(await read(text, { date: false }), { count: 5, workers: 1 });
  const [first, second] = verdict_lines(scores);
  assert.match(first, /never saw the class of 10 of the 40 test rows/);
  assert.match(second, /does not beat persistence on validation or on test/);
  assert.doesNotMatch(finding_text(scores), /on test/);
});
