import assert from "node:assert/strict";
import { existsSync, readFileSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { describe_file, load_elec2, read_dataset, STORED, search } from "../../../dist/index.js";
import {
  assert_refused,
  command_json,
  data_path,
  needs,
  reference,
  run_command,
} from "../support/common.js";
import {
  assert_input_error,
  column_of,
  csv,
  scratch_file,
  shop,
  with_cells,
  with_column,
} from "../support/tables.js";

const rows = shop();
const read = (table, options) => read_dataset(csv(table), { label: "bought", ...options });

test("the Elec2 file gives the lesson's rows and scores", needs("electricity.csv"), async () => {
  const path = data_path("electricity.csv");
  const data = await read_dataset(readFileSync(path), { label: "class" });
  const { columns, values, labels } = await load_elec2();
  assert.deepEqual([data.columns, data.values, data.labels], [columns, values, labels]);
  const { trials } = command_json("search", path, "--label", "class", "--count", "4");
  assert.deepEqual(trials, STORED.trials.slice(0, 4));
});

test("describe_file names the possible labels and dates", async () => {
  assert.deepEqual(await describe_file(csv(with_column(rows, "", (row) => row % 2))), {
    rows: 40,
    columns: ["date", "amount", "region", "bought", "column 5"],
    labels: ["bought", "column 5"],
    dates: ["date"],
  });
});

test("each column is used, or left out with its reason", async () => {
  const extras = {
    "": (row) => row,
    name: (row) => `customer ${row}`,
    town: (row) => `town ${row % 256}`,
    blank: () => "NA",
    children: (row) => (row % 20 ? row % 3 : "3+"),
    duration: (row) => `01:02:1${row % 2}`,
    secret: () => 1,
  };
  const table = Object.entries(extras).reduce(
    (all, extra) => with_column(all, ...extra),
    shop(600),
  );
  const { columns, understood } = await read(table, { ignore: ["Secret"] });
  assert.deepEqual(columns, ["amount", "region", "children", "duration"]);
  assert.deepEqual(understood.categories[1], { column: "children", values: ["0", "1", "2", "3+"] });
  assert.deepEqual(understood.left_out_columns, [
    { column: "column 5", reason: "row numbers" },
    { column: "name", reason: "over 255 different texts" },
    { column: "town", reason: "over 255 different texts" },
    { column: "blank", reason: "empty" },
    { column: "secret", reason: "as asked" },
  ]);
});

test("the label that sorts last is 1, whatever its spelling", async () => {
  for (const [zeros, ones] of [
    [
      ["9", "9.0"],
      ["10", "1e1"],
    ],
    [
      ["-1", "-1"],
      ["+1", "1"],
    ],
    [
      ["False", "FALSE"],
      ["true", "True"],
    ],
    [
      ["None", "none"],
      ["Some", "some"],
    ],
  ]) {
    const data = await read(
      with_cells(rows, 3, (_, row) => (row % 2 ? zeros : ones)[(row >> 1) % 2]),
    );
    assert.deepEqual(
      [...data.labels],
      rows.slice(1).map((_, row) => 1 - (row % 2)),
    );
    assert.deepEqual(data.understood.label.values, [zeros[0], ones[0]]);
  }
});

test("rows with no label are left out", async () => {
  const data = await read(with_cells(rows, 3, (cell, row) => (row >= 38 ? "" : cell)));
  assert.equal(data.labels.length, 38);
  assert.deepEqual(data.understood.left_out_rows, [
    { reason: "no label", count: 2, first: "row 40" },
  ]);
});

test("a shuffle is NumPy's permutation, and its baseline the majority class", async () => {
  const table = with_cells(shop(10), 1, (_, row) => row);
  for (const { seed, permutation_10 } of reference("random").streams.slice(0, 2)) {
    const data = await read(table, { shuffle: Number(seed) });
    assert.deepEqual(column_of(data, "amount"), permutation_10);
    assert.equal((await search(data, { count: 1 })).source.baseline, "majority class");
  }
});

test("bad choices are refused with their cause", async () => {
  const labels = (change) => with_cells(rows, 3, change);
  for (const [table, options, cause] of [
    [rows, { label: "bougth" }, /no column called "bougth"\. The file has "date", "amount"/],
    [rows, { label: undefined }, /No label is chosen/],
    [rows, { lable: "x" }, /no option called "lable"/],
    [labels(() => "yes"), {}, /at least two values, but has 1/],
    [labels((cell, row) => (row === 20 ? "yse" : cell)), {}, /is "yse" in row 22 and nowhere else/],
    [with_column(rows, "bought", () => 1), {}, /Columns 4 and 5 are both called "bought"/],
    [rows, { shuffle: -1 }, /shuffle must be a whole number from 0/],
    [rows, { shuffle: 1, date: "date" }, /not both/],
    [rows, { ignore: ["amount", "region"] }, /No column is left/],
    [shop(9), {}, /at least 10 rows/],
  ]) {
    await assert_input_error(read(table, options), cause);
  }
});

test("reading can be cancelled", async () => {
  const stop = new AbortController();
  const reading = read(rows, { signal: stop.signal });
  stop.abort();
  await assert.rejects(reading, { name: "AbortError" });
});

test("the command gives the module's search, and says what it understood", async (t) => {
  const table = with_column(shop(200), "no\x1b[2Jte", (row) => `call ${row}`);
  const words = [
    "search",
    scratch_file(t, csv(table)),
    "--label",
    "bought",
    "--count",
    "5",
    "--seed",
    "3",
    "--shuffle",
    "2",
  ];
  const { trials, winner } = await search(await read(table, { shuffle: 2 }), { count: 5, seed: 3 });
  const printed = command_json(...words);
  assert.deepEqual([printed.trials, printed.winner], [trials, winner]);
  const { stdout } = run_command(...words);
  assert.match(stdout, new RegExp(`best of K = 5 +${trials[winner].validation.toFixed(4)}`));
  assert.match(stdout, /majority class +0\.\d{4} +0\.\d{4}/);
  assert.match(stdout, /Left out "no\uFFFD\[2Jte": texts that seldom repeat/);
});

test("the path of --cv-results is checked before the file is read", (t) => {
  const path = scratch_file(t, "no table");
  assert_refused(["walk-forward", path, "--cv-results", `${path}.gone/out.csv`], /no such folder/);
  assert_refused(["walk-forward", path, "--cv-results", path], /already exists/);
  assert_refused(["walk-forward", path, "--cv-results", `${path}.new`], /no rows/);
  assert.equal(existsSync(`${path}.new`), false);
});

test("the command refuses bad files, and names the flag that settles a doubt", (t) => {
  const path = scratch_file(t, csv(with_cells(shop(12), 0, (_, row) => `1/${row + 1}/2024`)));
  const words = (file, ...flags) => ["search", file, "--label", "bought", "--count", "1", ...flags];
  assert_refused(words(path), /row 3, column "date" .* Set --date-order to dmy or mdy/);
  assert.equal(command_json(...words(path, "--date-order", "mdy")).understood.date.column, "date");
  assert.equal(command_json(...words(path, "--no-date")).understood.date, null);
  assert_refused(["search", path], /--label/);
  assert_refused(words(path, "--count", "0"), /count must be a whole number from 1/);
  assert_refused(words(`${path}.gone`), /there is no such file/);
  assert_refused(words(dirname(path)), /it is a folder/);
  truncateSync(path, 3e9);
  assert_refused(words(path), /3,000 MB, and the limit is 200 MB/);
});
