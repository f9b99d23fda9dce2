import assert from "node:assert/strict";
import { test } from "node:test";
import { curse, search, simulate_market } from "../../dist/index.js";
import { needs } from "../api/support/common.js";
import { hold, open, press, type_in, wait_for } from "./support/browser.js";
import { pick_file } from "./support/work.js";

const four = (value) => value.toFixed(4);
const scores = await search(simulate_market(), { count: 5, seed: 3 });
const winner = scores.trials[scores.winner];
const SMALL = "#view=train&data=market&count=5&search_seed=3";

test("retraining the lesson's 200 gives the stored ones", needs("electricity.csv"), async (t) => {
  const page = await open(t, "#view=train");
  page.setDefaultTimeout(600_000);
  await press(page, "Train 200 models");
  await wait_for(page, ".task", /\d+ of 200 models, about .* left/);
  await wait_for(page, ".note", "200 of 200 equal the stored ones");
  await wait_for(page, ".verdict", "173rd on test");
});

test("a search becomes Play's table, and its link trains it again", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Train 5 models");
  await wait_for(page, ".verdict", four(winner.test));
  await page.reload();
  await wait_for(page, ".verdict", four(winner.test));
  await press(page, "Playground");
  const expected = `K = 5, the winner averages ${four(curse(5, { scores }).validation)}`;
  await wait_for(page, ".verdict", expected);
  await page.reload();
  await wait_for(page, ".verdict", expected);
  await press(page, "Back to Elec2");
  await wait_for(page, ".verdict", "0.8484");
});

test("cancel keeps what is done, and the link brings back just that", async (t) => {
  const page = await open(t, "#view=train&data=market&count=2000");
  await press(page, "Train 2,000 models");
  await page.locator(".dot").nth(3).waitFor();
  await press(page, "Cancel");
  await wait_for(page, ".note", "of 2,000 before you cancelled");
  await press(page, "Play with this search");
  const dots = async () => {
    await page.locator(".dot").first().waitFor();
    return page.locator(".dot").evaluateAll((all) => all.map((dot) => dot.ariaLabel));
  };
  await wait_for(page, ".verdict", "With K");
  const kept = await dots();
  assert.ok(kept.length >= 4);
  await page.reload();
  await wait_for(page, ".verdict", "With K");
  assert.deepEqual(await dots(), kept);
});

test("a link's search that was cancelled can be trained after all", async (t) => {
  const page = await open(t, "#view=train");
  const release = await hold(page, "score");
  await page.goto(page.url().replace(/#.*/, "#table=market-5-3"));
  await press(page, "Cancel");
  await wait_for(page, ".banner", "has not been trained");
  await release();
  await press(page, "Train the link’s search");
  await wait_for(page, ".verdict", four(curse(5, { scores }).validation));
});

test("a locked test stays hidden until the student commits, and looks are counted", async (t) => {
  const page = await open(t, `${SMALL}&lock=true`);
  await press(page, "Train 5 models");
  await wait_for(page, ".verdict", `picked setting ${winner.number}`);
  await press(page, "Data of");
  const markup = await page.locator(".app").innerHTML();
  for (const trial of scores.trials) {
    const also_validation = scores.trials.some(
      (other) => four(other.validation) === four(trial.test),
    );
    assert.equal(markup.includes(four(trial.test)), also_validation);
  }
  assert.doesNotMatch(page.url(), /table=/);
  await wait_for(page, ".note", "Looks at the test so far: 0");

  const other = scores.trials.find((trial) => trial !== winner);
  await page.locator(`[data-dot="${other.number}"]`).click();
  await press(page, "Commit and look");
  await wait_for(page, ".verdict", new RegExp(`Setting ${other.number} .*${four(other.test)}`));
  await wait_for(page, ".note", "so far: 1");
  await press(page, /^Report card/);
  await wait_for(page, "dl", new RegExp(`Your picksetting ${other.number}:.*${four(other.test)}`));
  await page.goBack();
  await page.goBack();
  await page.goBack();
  await wait_for(page, ".note", "so far: 1");
  await press(page, "Train 5 models");
  await press(page, "Commit and look");
  await wait_for(page, ".note", "so far: 2");
});

test("a locked search comes back after a reload, and unlocking puts it on the card", async (t) => {
  const page = await open(t, `${SMALL}&lock=true&table=market-2-0&looks=1`);
  await press(page, "Train 5 models");
  await wait_for(page, ".verdict", "You have picked");
  const other = scores.trials.find((trial) => trial !== winner);
  await page.locator(`[data-dot="${other.number}"]`).click();
  await page.reload();
  await wait_for(page, ".verdict", `picked setting ${other.number}`);
  assert.ok(!(await page.locator(".app").innerHTML()).includes(four(other.test)));
  await page.getByRole("switch").uncheck();
  await wait_for(page, ".verdict", "on test");
  await press(page, /^Report card/);
  const card = await wait_for(page, "dl", new RegExp(`tried5.*test2.*setting ${other.number}:`));
  const link = await page.getByRole("link", { name: "Recompute" }).getAttribute("href");
  assert.equal(await wait_for(await open(t, link), "dl", "Your pick"), card);
});

test("a refused number is called by its label", async (t) => {
  const page = await open(t, SMALL);
  await type_in(page, "Seed of the search", "-1");
  assert.doesNotMatch(await wait_for(page, "[role=alert]", "Seed of the search"), /search_seed/);
});

test("a locked search on a second file does not replace the first until it is committed", async (t) => {
  const page = await open(t, "#view=train&data=file&count=2");
  const train_on = async (name, rows) => {
    await pick_file(page, name, rows);
    await press(page, "Train 2 models");
  };
  await train_on("first.csv", 200);
  await wait_for(page, ".verdict", "on test");
  await page.getByRole("switch").check();
  await train_on("second.csv", 300);
  await wait_for(page, ".verdict", "You have picked");
  await press(page, /^Report card/);
  await wait_for(page, ".banner", "still locked");
  await page.getByLabel("The card of").selectOption({ index: 0 });
  await wait_for(page, ".card", /first\.csv.*Looks at the test1/);
});
