import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { read_dataset, search } from "../../dist/index.js";
import { in_project } from "../api/support/common.js";
import { csv, shop, with_cells, with_column } from "../api/support/tables.js";
import {
  assert_accessible,
  downloaded,
  open,
  press,
  type_in,
  wait_for,
} from "./support/browser.js";

const TRAIN = "#view=train&data=file&count=6";
const rows = shop(300);

async function pick(page, text, name = "shop.csv") {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Choose a file"),
  ]);
  await chooser.setFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
}

const in_use = (page, text) => wait_for(page, ".card.from-file", text);

test("a picked file is searched as in the module, and becomes the lesson's table", async (t) => {
  const page = await open(t, TRAIN);
  await pick(page, csv(rows));
  assert.match(
    await in_use(page, "shop.csv"),
    /"yes" is 1.*Rows follow "date".*categories in "region"/s,
  );
  await press(page, "Train 6 models");
  const { trials, winner } = await search(await read_dataset(csv(rows), { label: "bought" }), {
    count: 6,
  });
  assert.ok(
    (await wait_for(page, ".verdict", "on validation")).includes(trials[winner].test.toFixed(4)),
  );
  await press(page, "Play with this search");
  await wait_for(page, ".banner", "6 settings on shop.csv");
});

test("a table can be dropped or pasted", async (t) => {
  const page = await open(t, TRAIN);
  const send = (type, text, name) =>
    page.locator(".drop").evaluate(
      (zone, [type, text, name]) => {
        const data = new DataTransfer();
        if (name) data.items.add(new File([text], name));
        else data.setData("text/plain", text);
        const event =
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data });
        zone.dispatchEvent(event);
      },
      [type, text, name],
    );
  await send("drop", csv(rows), "dropped.csv");
  assert.match(await in_use(page, "dropped.csv"), /300 rows/);
  await send("paste", csv(shop(50), "\t"));
  assert.match(await in_use(page, "the pasted table"), /50 rows/);
  await page.getByRole("textbox", { name: "paste" }).fill(csv(shop(60)));
  await in_use(page, "60 rows");
});

test("a failed file leaves the work on screen, and the next one is read", async (t) => {
  const page = await open(t, TRAIN);
  await pick(page, csv(rows));
  await in_use(page, "shop.csv");
  await press(page, "Train 6 models");
  const verdict = await wait_for(page, ".verdict", "on validation");
  await pick(page, csv(with_cells(rows, 1, (cell, row) => (row === 8 ? "12o" : cell))), "slip.csv");
  await wait_for(page, ".problem", '"12o" in row 10, column "amount"');
  assert.match(await in_use(page, ""), /shop\.csv/);
  assert.equal(await wait_for(page, ".verdict", "on validation"), verdict);
  await page.getByText("Leave columns out").click();
  await page.getByRole("checkbox", { name: "amount" }).check();
  assert.match(await in_use(page, "slip.csv"), /Left out "amount": as asked/);
});

test("the reader settles a doubt, or shuffles", async (t) => {
  const page = await open(t, TRAIN);
  await pick(page, csv(with_cells(shop(12), 0, (_, row) => `1/${row + 1}/2024`)));
  await wait_for(page, ".problem", "which is the day and which the month");
  await page.getByRole("radio", { name: "Day" }).check();
  await in_use(page, "2024-01-01 to 2024-12-01");
  await page.getByLabel("Order of the rows").selectOption("shuffle");
  await in_use(page, "shuffled with seed 0");
  await type_in(page, "Seed of the shuffle", "-1");
  await wait_for(page, ".problem", "shuffle must be a whole number");
  await type_in(page, "Seed of the shuffle", "7");
  await in_use(page, "shuffled with seed 7");
});

for (const [width, colorScheme] of [
  [360, "dark"],
  [1280, "light"],
]) {
  test(`names stay text, and the picker is accessible at ${width} px`, async (t) => {
    const page = await open(t, TRAIN, { viewport: { width, height: 800 }, colorScheme });
    const name = `<img src=x>${"long".repeat(30)}`;
    await pick(page, csv(with_column(rows, name, (row) => row % 2)), `${name}.csv`);
    assert.match(await in_use(page, "label"), /The label is "<img src=x>/);
    await page.getByText("Leave columns out").click();
    await page.getByLabel("Label to predict").selectOption("bought");
    await in_use(page, 'The label is "bought"');
    assert.equal(await page.locator("img").count(), 0);
    await assert_accessible(page);
  });
}

test("the last input of a wide file can be left out, and can order the rows", async (t) => {
  const names = Array.from({ length: 450 }, (_, column) => `x${column}`);
  const row_at = (row) => [...names.map((_, column) => (row * column) % 7), row % 2];
  const text = csv([[...names, "label"], ...Array.from({ length: 20 }, (_, row) => row_at(row))]);
  const page = await open(t, "#view=train&data=file");
  const file = { name: "wide.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await wait_for(page, ".card", "450 input columns");
  await page.locator(".dataset-picker summary").click();
  await page.getByLabel("x449").check();
  await wait_for(page, ".card", 'Left out "x449"');
  await page.getByLabel("x449", { exact: true }).uncheck();
  await page.getByLabel("Order of the rows").selectOption("By x449");
  await wait_for(page, ".card", 'Rows follow "x449"');
  assert.equal(await page.getByLabel("Label to predict").locator("option").count(), 451);
});

test("subjects, copies, row numbers and a missing header are each settled by a press", async (t) => {
  const page = await open(t, TRAIN);
  const layout = (name) => pick(page, readFileSync(in_project(`tests/layouts/${name}`)), name);
  const menu = (name) => page.getByRole("combobox", { name });
  await layout("repeated-subjects.csv");
  await page.locator(".question").getByRole("button", { name: "patient" }).click();
  await in_use(page, "60 groups");
  await assert_accessible(page);
  await menu("Order of the rows").selectOption("file");
  await page.locator(".question").waitFor();
  assert.equal(await menu("Keep rows together by").inputValue(), "");

  await layout("repeated-rows.csv");
  await press(page, "Drop the copies");
  await in_use(page, "150 rows");
  await menu("Repeated rows").selectOption("keep");
  await in_use(page, "450 rows");

  await layout("no-header.csv");
  await page.locator(".question").getByRole("button").click();
  await in_use(page, "column 6");
  assert.ok(await page.getByRole("checkbox", { name: "No header" }).isChecked());

  await pick(page, csv(with_column(rows, "ID", (row) => row)));
  await menu("Label to predict").selectOption("bought");
  await in_use(page, "2 input columns");
  await page.getByText("Leave columns out").click();
  await page.getByRole("checkbox", { name: "ID", exact: true }).uncheck();
  await in_use(page, "3 input columns");
});

test("codes in a text do not reach an exported picture", async (t) => {
  const page = await open(t, TRAIN);
  await pick(page, csv(rows));
  await in_use(page, "shop.csv");
  await press(page, "Train 6 models");
  await page.locator(".verdict").waitFor();
  const text = page.locator(".plot svg text, figure svg text").first();
  await text.evaluate((mark) => mark.append("a\x1b\u202ez"));
  assert.ok((await downloaded(page, () => press(page, "SVG"))).includes("a\uFFFD\uFFFDz"));
});
