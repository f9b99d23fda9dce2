// What a new user meets with a file: questions, refusals, other formats, and a link to their work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { simulate_returns } from "../../dist/index.js";
import { in_project } from "../api/support/common.js";
import { RELATED, text_of } from "../api/support/related-rows.js";
import { csv, iso, shop, with_cells, with_column } from "../api/support/tables.js";
import { assert_accessible, open, press, type_in, wait_for } from "./support/browser.js";

const TRAIN = "#view=train&data=file&count=3";
const rows = shop(200);

const pick = (page, file) => page.locator("input[type=file]").setInputFiles(file);
const give = (page, name, text) =>
  pick(page, { name, mimeType: "text/csv", buffer: Buffer.from(text) });
const card = (page, text) => wait_for(page, ".card.from-file", text);

test("a data set on Your log is named as one, and goes to Train", async (t) => {
  const page = await open(t, "#view=audit", { viewport: { width: 360, height: 700 } });
  await page.getByText("How to export").click();
  await wait_for(page, ".exports", /Optuna\s*study\.trials_dataframe/);
  const flowers = Array.from({ length: 90 }, (_, row) => [
    4 + (row % 37) / 10,
    2 + (row % 7) / 10,
    "abc"[Math.floor(row / 30)],
  ]);
  await give(page, "iris.csv", csv([["sepal length", "sepal width", "species"], ...flowers]));
  await wait_for(page, ".question", "looks like a data set");
  await assert_accessible(page);
  await press(page, "Train models on it");
  await wait_for(page, ".question", "grouped by their label");
  await assert_accessible(page);
  await press(page, "Shuffle the rows");
  assert.match(await card(page, "iris.csv"), /3 classes.*shuffled with seed 0/s);
});

test("after a refused file, a result names its own file and nothing trains on it unasked", async (t) => {
  const page = await open(t, TRAIN);
  await give(page, "good.csv", csv(rows));
  await press(page, "Train 3 models");
  await wait_for(page, ".verdict", "on validation");
  await pick(page, in_project("tests/tables/grid.parquet"));
  await wait_for(page, ".problem", /Cannot read grid\.parquet.*read_parquet/);
  await wait_for(page, "figure", "Your search on good.csv");
  await press(page, "Train 3 models");
  await wait_for(page, ".problem", "Nothing was trained");
  await press(page, "Use it again");
  await card(page, "In use: good.csv");
  await press(page, "Train 3 models");
  await page.locator(".problem").first().waitFor({ state: "detached" });
});

test("after a reload, a search takes the same file and its choices, and no other file", async (t) => {
  const table = with_column(rows, "even", (row) => row % 2);
  const page = await open(t, TRAIN);
  await give(page, "shop.csv", csv(table));
  await card(page, 'The label is "even"');
  await page.getByLabel("Label to predict").selectOption("bought");
  await card(page, 'The label is "bought"');
  await page.getByLabel("Order of the rows").selectOption("shuffle");
  await card(page, "shuffled");
  await press(page, "Train 3 models");
  const verdict = await wait_for(page, ".verdict", "on validation");
  await page.waitForURL(/table=file-3-0.*shop\.csv/);

  await page.reload();
  await wait_for(page, ".callout", 'done on shop.csv, with the label "bought"');
  await give(page, "shop.csv", csv(table.slice(0, -1)));
  await wait_for(page, ".callout", "its contents differ");
  await card(page, "In use");
  assert.equal(await page.locator("figure").count(), 0);
  await give(page, "copy.csv", csv(table));
  assert.match(await card(page, "In use: copy.csv"), /label is "bought".*shuffled/s);
  assert.equal(await wait_for(page, ".verdict", "on validation"), verdict);
});

test("a file with no header asks for its label, and a reload asks nothing again", async (t) => {
  const page = await open(t, TRAIN, { viewport: { width: 360, height: 700 } });
  const text = text_of(RELATED["subjects named by text"], 0).replace(/.*\n/, "");
  await give(page, "visits.csv", text);
  await press(page, "Read it as data");
  await wait_for(page, ".question", "No label is chosen");
  await page.getByLabel("Label to predict").selectOption("column 1");
  await page.locator(".question .primary").click();
  const notes = await card(page, '60 groups of "column 2"');
  await press(page, "Train 3 models");
  const verdict = await wait_for(page, ".verdict", "on validation");
  await page.waitForURL(/table=file/);
  await page.reload();
  await give(page, "visits.csv", text);
  assert.equal(await card(page, "In use"), notes);
  assert.equal(await wait_for(page, ".verdict", "on validation"), verdict);
});

test("a column that becomes the label no longer groups the rows", async (t) => {
  const page = await open(t, TRAIN);
  await give(page, "shop.csv", csv(rows));
  await page.getByLabel("Keep rows together by").selectOption("amount");
  await card(page, 'groups of "amount"');
  await page.getByLabel("Label to predict").selectOption("amount");
  await card(page, 'The label is "amount"');
});

test("after a reload, tries by hand are not trained on another file", async (t) => {
  const page = await open(t, `${TRAIN}&mode=one&max_iter=10`);
  await give(page, "shop.csv", csv(rows));
  await press(page, "Train this setting");
  await page.waitForURL(/tried_file=/);
  await page.reload();
  await give(page, "other.csv", csv(shop(150)));
  await card(page, "In use: other.csv");
  await wait_for(page, ".callout", "other.csv is a different file");
  assert.equal(await page.locator("figure", { hasText: "K = 1" }).count(), 0);
  await give(page, "shop.csv", csv(rows));
  await wait_for(page, "figure", "Your tries on shop.csv: K = 1");
});

test("two columns of dates, a few whole numbers and a slip are each asked about", async (t) => {
  const page = await open(t, TRAIN);
  const slip = with_cells(rows, 1, (cell, row) => (row === 8 ? "12o" : cell));
  const table = with_column(
    with_column(slip, "shipped", (row) => iso(400 - row)),
    "target",
    (row) => row % 5,
  );
  table[0][0] = "ordered";
  await give(page, "orders.csv", csv(table));
  await wait_for(page, ".question", "Several columns hold dates");
  await press(page, 'Order by "shipped"');
  await page.getByRole("radio", { name: "An amount" }).check();
  await press(page, 'Leave "amount" out');
  assert.match(await card(page, "In use"), /"target", a number.*Rows follow "shipped"/s);
});

test("a workbook's sheet is asked for, and Markdown is read", async (t) => {
  const page = await open(t, "#view=audit");
  await pick(page, in_project("tests/tables/grid.xlsx"));
  await page.getByLabel("Sheet").selectOption("Results");
  const verdict = await wait_for(page, ".verdict", "winner");
  await pick(page, in_project("tests/tables/grid.md"));
  await wait_for(page, ".understood", "grid.md");
  assert.equal(await page.locator(".verdict").innerText(), verdict);
});

test("a log's fields show what is in use, and its menus and curve stay", async (t) => {
  const page = await open(t, "#view=audit");
  await pick(page, in_project("tests/logs/mlflow-runs.csv"));
  const field = page.getByLabel("Validation rows");
  await type_in(page, "Validation rows", "2,000");
  await wait_for(page, ".verdict", "90% interval");
  await wait_for(page, "figure", "The average winner");
  await type_in(page, "Validation rows", "abc");
  await wait_for(page, ".problem", '"abc"');
  assert.equal(await field.inputValue(), "2000");

  await give(page, "folds.csv", "val_acc,test_acc,fold_0,fold_1\n.7,.6,.6,.8\n.8,.7,.7,.9\n");
  await wait_for(page, ".understood", "folds.csv");
  await page.getByText("What each column holds").click();
  await page.getByLabel("Role of test_acc").selectOption("ignored");
  await page.locator(".verdict", { hasText: "n test" }).waitFor({ state: "detached" });
  await page.getByLabel("Role of test_acc").selectOption("test");
  await wait_for(page, ".verdict", "n test");
});

test("a day with a negative price can be left out, and the order of rows set", async (t) => {
  const page = await open(t, "#view=returns&prices=file");
  const { prices } = simulate_returns({ days: 600 });
  await give(page, "oil.csv", `price\n${prices.with(300, -36.98).join("\n")}`);
  await wait_for(page, ".question", "is -36.98");
  await press(page, "Leave such days out");
  await wait_for(page, ".note", "Left out 1 row with a price of zero or less (row 302)");
  await page.getByLabel("Order of the rows").selectOption("reverse");
  await wait_for(page, ".note", "reverse of file order");
  await assert_accessible(page);
});
