import assert from "node:assert/strict";
import { test } from "node:test";
import { command_json, in_project } from "../api/support/common.js";
import {
  assert_accessible,
  downloaded,
  open,
  press,
  type_in,
  wait_for,
} from "./support/browser.js";

const path_of = (name) => in_project(`tests/logs/${name}.csv`);
const pick = (page, file) => page.locator("input[type=file]").setInputFiles(file);
const typed = (text, name = "log.csv") => ({
  name,
  mimeType: "text/csv",
  buffer: Buffer.from(text),
});

test("a picked log gets the command's verdict, which a failed file leaves on screen", async (t) => {
  const page = await open(t, "#view=audit");
  await pick(page, path_of("sklearn-grid"));
  const { verdict } = command_json("audit", path_of("sklearn-grid"));
  assert.equal(await wait_for(page, ".verdict", "expect"), verdict);
  await wait_for(page, ".card", "drift that is still to come");
  await assert_accessible(page);

  await pick(page, path_of("wandb-chart"));
  await wait_for(page, ".problem", "chart export");
  assert.equal(await page.locator(".verdict").innerText(), verdict);
  await page.getByRole("radio", { name: "lower" }).click();
  await wait_for(page, ".verdict", "The winner scored 0.7980");
});

test("the page asks what the log does not say, and counts more trials on request", async (t) => {
  const page = await open(t, "#view=audit", { viewport: { width: 360, height: 700 } });
  await pick(page, path_of("optuna-multi-objective"));
  await page.getByLabel("Chosen by").selectOption("values_1");
  await wait_for(page, ".proposal", "values_1");
  await page.getByLabel("Chosen by").selectOption("values_0");
  await wait_for(page, ".proposal", "values_0");
  await press(page, "Yes, audit it");
  await wait_for(page, ".verdict", /0\.7720.*cannot tell/);
  await type_in(page, "Validation rows", "many");
  await wait_for(page, ".problem", "must be a whole number");
  await type_in(page, "Validation rows", "250");
  await wait_for(page, ".verdict", "90% interval");
  await assert_accessible(page);

  await pick(page, path_of("mlflow-runs"));
  await page.getByText("29 of 33 trials could win").click();
  assert.equal(await page.getByLabel("Noise").inputValue(), "");
  await page.getByRole("checkbox", { name: /FAILED/ }).click();
  await wait_for(page, ".card", /Winner\s*row 10/);
  await assert_accessible(page);
});

test("the story's search stands in for a log", async (t) => {
  const page = await open(t, "#view=audit", { colorScheme: "dark" });
  await press(page, /No log at hand/);
  await wait_for(page, ".verdict", /0\.7175.*0\.6639, where it comes 173rd of 200/);
  // The bootstrap of the same days, in Luck, gives 27 to 31%.
  await wait_for(page, ".card", /Wins again\s*in (2[5-9]|3[0-3])%/);
  await assert_accessible(page);
});

test("a pasted log is read, once its decimal mark is settled", async (t) => {
  const page = await open(t, "#view=audit");
  await page.getByLabel(/paste/).fill("model\tloss\na\t1,250\nb\t1,125\n");
  await page.getByRole("radio", { name: "comma" }).click();
  await wait_for(page, ".verdict", "The winner scored 1.125");
});

test("names from a file stay text in the page and in every export", async (t) => {
  const page = await open(t, "#view=audit", { permissions: ["clipboard-read", "clipboard-write"] });
  const name = "=2+<img src=x> [a](b) accuracy";
  await pick(page, typed(`name,${name}\n<b>one</b>,0.9\ntwo,0.8\n`, "<i>log</i>.csv"));
  await press(page, "Yes, audit it");
  assert.match(await wait_for(page, ".card", name), /<b>one<\/b>/);
  assert.equal(await page.locator(".view :is(img, i, dd b)").count(), 0);
  const csv = await downloaded(page, () => press(page, "Download the scores"));
  assert.equal(csv, `trial,"'${name}"\n<b>one</b>,0.9\ntwo,0.8\n`);
  assert.match(await downloaded(page, () => press(page, /^SVG/)), /&lt;img src=x&gt;/);
  await press(page, "Copy as Markdown");
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(markdown, /\\<img src=x\\> \\\[a\\\]/);
});

for (const heads of ["val_accuracy", "val_accuracy,test_accuracy"]) {
  test(`a long log of ${heads} shows 200 trials as a table, and downloads all`, async (t) => {
    const has_test = heads.includes(",");
    const scores = Array.from({ length: 2500 }, (_, index) => [
      (5000 + index) / 10_000,
      ...(has_test ? [(9000 - index) / 10_000] : []),
    ]);
    const page = await open(t, "#view=audit");
    await pick(page, typed([heads, ...scores].join("\n")));
    await wait_for(page, ".verdict", "0.7499");
    await type_in(page, "Validation rows", "5000");
    await wait_for(page, ".verdict", "90% interval");
    await press(page, "Data of");
    await wait_for(page, "td", "0.5199");
    await wait_for(page, ".note", "The first 200 of 2,500 rows");
    assert.equal(await page.locator(".data tbody tr").count(), 200);
    const csv = await downloaded(page, () => press(page, "Download as CSV"));
    const without_names = (line) => line.split(",").slice(1, -1).join();
    assert.deepEqual(csv.trim().split("\n").map(without_names), [heads, ...scores.map(String)]);
  });
}
