// The playground on the public tables, as a student reaches them from the menus.

import assert from "node:assert/strict";
import { test } from "node:test";
import { needs } from "../api/support/common.js";
import { open, press, wait_for } from "./support/browser.js";
import { run_python } from "./support/python.js";

const choose = (page, name, label) =>
  page.getByRole("combobox", { name, exact: true }).selectOption({ label });

test("settings that learn nothing are counted, and output from other data is marked", async (t) => {
  const page = await open(t, "#view=play");
  await run_python(page, "curse(5)");
  const warnings = page.locator(".note", { hasText: /cannot learn|before you changed the data/ });
  assert.equal(await warnings.count(), 0);

  await choose(page, "Data", "Mine or rock (sonar)");
  await wait_for(page, ".note", "124 training rows, 151 of the 200 settings cannot learn");
  await wait_for(page, ".history", "before you changed the data");
  await run_python(page, "curse(5)");
  assert.equal(await warnings.count(), 1);
});

test(
  "a search by RMSE opens at its top, and says which way its signs run",
  needs("tables/abalone.csv"),
  async (t) => {
    const page = await open(t, "#view=train&count=10", { viewport: { width: 360, height: 640 } });
    await page.getByText("Other data sets").click();
    await choose(page, "Data set", "Abalone age");
    await choose(page, "Metric", "RMSE (lower is better)");
    await press(page, "Train 10 models");
    await press(page, "Play with this search");
    await page.locator(".view:focus [data-figure=pairs]").waitFor();
    assert.equal(await page.evaluate(() => scrollY), 0);

    await press(page, "Luck or drift?");
    await wait_for(page, "[data-figure=causes] .verdict", /0\.\d+ (worse|better) on test/);
    await press(page, "Choose better");
    await wait_for(page, ".verdict", /best of 10 improves by 0\.\d+/);
    await press(page, "Run it yourself");
    // Retraining gains 0.0203 here, and choosing 0.0200.
    await wait_for(page, ".verdict", /neither is/);
  },
);
