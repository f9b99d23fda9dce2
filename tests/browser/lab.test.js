// The lab from a student's first keystroke to their card, and the teacher's key.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { lab_notebook } from "../../dist/index.js";
import { needs } from "../api/support/common.js";
import { SOLUTIONS } from "../api/support/lab.js";
import { assert_accessible, downloaded, open, press, type_in } from "./support/browser.js";

const WITH_PRICES = needs("brent-daily.csv");
const NAME = "Ada Lovelace";

const editor_of = (page, part) => page.getByRole("textbox", { name: `code for part ${part}` });

async function check(page, verdict) {
  await press(page, "Run and check");
  await page.locator(`.checked-${verdict}`).waitFor();
}

test("a student's card, made across a reload, shows the teacher's key", WITH_PRICES, async (t) => {
  const page = await open(t, "#figure=lab&class_word=spring", {
    viewport: { width: 360, height: 740 },
  });
  await type_in(page, "Your name", NAME);
  for (const [at, solution] of SOLUTIONS.entries()) {
    await editor_of(page, at + 1).waitFor();
    await check(page, "failed");
    await editor_of(page, at + 1).fill(solution);
    if (at === 3) {
      await assert_accessible(page);
      await page.reload();
      assert.equal(await editor_of(page, at + 1).inputValue(), solution);
    }
    await check(page, "passed");
    await press(page, at < 6 ? "On to part" : "See your card");
  }
  const card = await downloaded(page, () => press(page, "Download the card"));
  assert.match(card, /100 of 100 points/);
  assert.ok(SOLUTIONS.every((solution) => card.includes(solution)));
  assert.doesNotMatch(page.url(), /def/);

  await page.goto(page.url().replace("figure=lab", "view=class&activity=lab"));
  await page.getByRole("textbox", { name: "class list, with" }).fill(`${NAME}\n\nAlan Turing\n`);
  await press(page, "Work out");
  const key = await downloaded(page, () => press(page, "Download the key"));
  const [, ada, alan] = Papa.parse(key).data;
  assert.equal(ada.length, 9);
  for (const cell of ada) assert.ok(card.includes(cell), cell);
  assert.ok(alan.every((cell) => !card.includes(cell)));
  await assert_accessible(page);

  await type_in(page, "Your name", "Alan Turing");
  assert.match(await downloaded(page, () => press(page, "Download the card")), / 0 of 100/);
});

test("saved work opens, and the notebook downloads with its prices", WITH_PRICES, async (t) => {
  const page = await open(t, `#view=lab&student=${NAME}`);
  // The stored format.
  await page.evaluate(() => {
    sessionStorage["winners-curse/1/lab-code/1"] = '"draft"';
    sessionStorage["winners-curse/1/lab-pass/923308-1"] = '{"code":"passed","numbers":[0.5]}';
    sessionStorage["winners-curse/1/class-list/"] = '"Alan Turing"';
  });
  await page.reload();
  assert.equal(await editor_of(page, 1).inputValue(), "draft");
  await press(page, "Bring back");
  assert.equal(await editor_of(page, 1).inputValue(), "passed");
  await page.goto(page.url().replace("view=lab", "view=class&activity=lab"));
  assert.equal(
    await page.getByRole("textbox", { name: "class list, with" }).inputValue(),
    "Alan Turing",
  );

  await page.getByText("in Jupyter").click();
  const [zip] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download the notebook"),
  ]);
  const files = Object.entries(unzipSync(readFileSync(await zip.path())));
  const texts = files.map(([name, bytes]) => [name, strFromU8(bytes)]);
  assert.deepEqual(Object.fromEntries(texts), await lab_notebook(NAME));
});
