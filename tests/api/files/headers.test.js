// Files with no header, with a header of two rows, and with merged cells.

import assert from "node:assert/strict";
import { test } from "node:test";
import { describe_file, read_dataset, read_prices } from "../../../dist/index.js";
import { workbook_of } from "../support/workbook.js";

const lines = (count, line) => Array.from({ length: count }, (_, row) => line(row)).join("\n");

test("a file with no header is asked about, and then loses no row", async () => {
  for (const line of [
    (row) => `${row * 1.5},0.${row}7,${row % 2}`,
    (row) =>
      `${30 + 2 * row}, ${row ? "Private" : "?"}, ${row ? 7 * row : "?"}, ${row % 2 ? ">50K" : "<=50K"}`,
    (row) => `${"abc"[row % 3]};${"xy"[row % 2]};${"pqrst"[row % 5]}`,
  ]) {
    const text = lines(20, line);
    await assert.rejects(describe_file(text), { asks: [{ option: "header", choices: [false] }] });
    const { rows, columns } = await describe_file(text, { header: false });
    assert.deepEqual([rows, columns[2]], [20, "column 3"]);
  }
  const text = `A title\n\n${lines(20, (row) => `${row * 1.5},${row % 2}`)}`;
  const data = await read_dataset(text, { label: "column 2", header: false });
  assert.deepEqual([data.values.length, data.values[0], data.values[19]], [20, 0, 28.5]);
  const prices = lines(20, (row) => `2024-01-${10 + row},${50.5 + row}`);
  assert.equal((await read_prices(prices, { header: false })).prices[0], 50.5);
});

test("a header of two rows names each column by both", async () => {
  const body = lines(5, (row) => `q${row},.1,.2,.3,.4`);
  for (const header of [
    "question,ash,,birch,\n,acc,f1,acc,f1",
    ",ash,,birch,\nquestion,acc,f1,acc,f1",
    "question,ash,ash,birch,birch\nquestion,acc,f1,acc,f1",
    "model,ash,ash,birch,birch\nmetric,acc,f1,acc,f1\nquestion,,,,",
    "Results,,,,\n\nquestion,ash,,birch,\n,acc,f1,acc,f1",
  ]) {
    const { rows, columns } = await describe_file(`${header}\n${body}`);
    assert.deepEqual(
      [rows, ...columns],
      [5, "question", "ash acc", "ash f1", "birch acc", "birch f1"],
      header,
    );
  }
  const titled = await describe_file(`Exported,Monday,,,\nquestion,a,b,c,d\n${body}`);
  assert.deepEqual(titled.columns, ["question", "a", "b", "c", "d"]);
  const grouped = await describe_file("Details,,Values\nprompt,question,score\na,q1,0\nb,q1,1");
  assert.deepEqual([grouped.rows, ...grouped.columns], [2, "prompt", "question", "score"]);
});

test("a merged cell stands in every row that it covers, and a merged title stays a title", async () => {
  const cells = { A1: "Sizes", A2: "kind", B2: "left", D2: "right", F2: "y" };
  Object.assign(cells, { B3: "w", C3: "h", D3: "w", E3: "h" });
  for (let row = 4; row < 16; row++) {
    if (row % 6 === 4) cells[`A${row}`] = row === 4 ? "ash" : "birch";
    for (const column of "BCDE") cells[`${column}${row}`] = row / 8;
    cells[`F${row}`] = row % 2;
  }
  const merged = ["A1:F1", "A2:A3", "B2:C2", "D2:E2", "F2:F3", "A4:A9", "A10:A15"];
  const file = workbook_of({ cells: { A1: "Notes" } }, { cells, merged });
  const data = await read_dataset(file, { label: "y", date: false });
  assert.deepEqual(data.columns, ["kind", "left w", "left h", "right w", "right h"]);
  assert.equal(data.values.slice(0, 12).join(""), "000000111111");
});
