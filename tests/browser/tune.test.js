// Tuning by hand, and the card that a student hands in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { learning_curve, simulate_market } from "../../dist/index.js";
import { assert_accessible, open, press, type_in, wait_for } from "./support/browser.js";
import { attempt, card_lines, pick_file } from "./support/work.js";

const four = (value) => value.toFixed(4);
const scored = async (setting) => (await learning_curve(simulate_market(), setting)).at(-1);
// The first three stops of the slider.
const TREES = [10, 25, 50];
const tries = await Promise.all(TREES.map((max_iter) => scored({ max_iter })));
const untuned = await scored({});

test("each try raises K, and the card is for the student's pick, from its link too", async (t) => {
  const page = await open(t, "#view=train&mode=one&data=market&lock=true");
  for (const stop of [0, 1, 2]) await attempt(page, stop, stop + 1);
  await wait_for(page, ".readout", `After 50 trees: ${four(tries[2].train)} on the training rows`);
  assert.equal(await page.locator(".dot").count(), 3);
  const markup = await page.locator(".app").innerHTML();
  for (const { test: hidden } of [...tries, untuned]) assert.ok(!markup.includes(four(hidden)));

  await press(page, /^Report card/);
  await wait_for(page, ".banner", "still locked");
  assert.equal(await page.locator("dl").count(), 0);
  await press(page, "Go back and commit");
  await page.locator('[data-dot="0"]').click();
  await page.reload();
  await wait_for(page, ".verdict", "With K = 3, your pick is try 1");
  await press(page, "Commit and look");
  await wait_for(page, ".verdict", `On test it scores ${four(tries[0].test)}`);
  await assert_accessible(page);

  await press(page, "Open your report card");
  await type_in(page, "Your name", "Zoë <b>&");
  const card = await card_lines(page);
  assert.deepEqual(
    ["Name", "K, settings tried", "Looks at the test", "Untuned default on test"].map(
      (name) => card[name],
    ),
    ["Zoë <b>&", "3", "1", four(untuned.test)],
  );
  assert.match(card["Your pick"], /^try 1: learning_rate=0.1, .*max_iter=10$/);
  assert.ok(card["Your pick on test"].startsWith(four(tries[0].test)));
  const link = await page.getByRole("link", { name: "Recompute" }).getAttribute("href");
  assert.deepEqual(await card_lines(await open(t, link)), card);
});

test("Back takes back no try and no look, and a repeated setting adds none", async (t) => {
  const page = await open(t, "#figure=tune&data=market");
  await attempt(page, 0, 1);
  await attempt(page, 1, 2);
  await page.goBack();
  await page.goBack();
  await attempt(page, 0, 2);
  await attempt(page, 2, 3);
  await wait_for(page, ".note", "so far: 3");
  await press(page, "Start again");
  await wait_for(page, ".empty", "adds a dot");
  await page.goBack();
  await wait_for(page, ".verdict", "With K = 3,");
});

test("a try after a look is locked again, and taking the lock off is a look", async (t) => {
  const page = await open(t, "#figure=tune&data=market&lock=true");
  await attempt(page, 0, 1);
  await press(page, "Commit and look");
  assert.equal((await card_lines(page))["Looks at the test"], "1");
  await attempt(page, 1, 2);
  assert.doesNotMatch(await page.locator(".lone").innerText(), /On test/);
  await page.getByRole("switch").uncheck();
  await wait_for(page, ".verdict", "On test");
  await wait_for(page, ".note", "so far: 2");
});

test("tries on a file name its label, and are not carried to another file", async (t) => {
  const page = await open(t, "#figure=tune&data=file&lock=true");
  await pick_file(page, "first.csv", 200);
  await attempt(page, 0, 1);
  await press(page, "Commit and look");
  const card = await card_lines(page);
  assert.deepEqual([card.Data, card.Label], ["first.csv", "bought"]);
  assert.doesNotMatch(await page.locator(".lone").innerText(), /price|month|power/i);
  await pick_file(page, "second.csv", 300);
  await wait_for(page, ".empty", "adds a dot");
});
