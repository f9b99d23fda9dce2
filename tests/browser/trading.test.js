// The second story by touch and by keyboard. tests/words/trading.test.js checks what it says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { needs, reference } from "../api/support/common.js";
import { assert_accessible, open } from "./support/browser.js";
import { PHONE, ready, step_of } from "./support/story.js";

const BRENT = needs("brent-daily.csv");
const STILL = { reducedMotion: "reduce" };
const LAST_STEPS = {
  calls: "again",
  traders: "brochure",
  noise: "oil",
  holdout: "hindsight",
  shuffle: "walked",
  markets: "reporting 2",
};
const { folds, holdout } = reference("trading");

const at_step = (page, step) =>
  page.locator(`.stage[data-step="${step}"] .moves[aria-disabled=false]`).waitFor();
const first_move = (page) => page.locator(".moves button").first();
const dollars = (gain) => `$${Math.round(Math.abs(gain)).toLocaleString("en")}`;

/** The words in the picture that reach past the edge of the screen. */
const cut_off = (page) =>
  page
    .locator(".stage svg text")
    .evaluateAll((texts) =>
      texts
        .filter(
          (text) =>
            text.getBoundingClientRect().left < 0 ||
            text.getBoundingClientRect().right > innerWidth,
        )
        .map((text) => text.textContent),
    );

test(
  "a phone plays all six chapters by touch, and goes on to the sandbox and the lab",
  BRENT,
  async (t) => {
    const page = await open(t, "#view=trading", { ...STILL, ...PHONE });
    for (const [place, [figure, last]] of Object.entries(LAST_STEPS).entries()) {
      await page.locator(`[data-figure=${figure}] .stage svg`).waitFor();
      assert.equal(
        new URL(page.url()).hash,
        `#view=trading${place ? `&chapter=${place + 1}` : ""}`,
      );
      await assert_accessible(page);
      for (let step; step !== last; ) {
        await ready(page);
        step = await step_of(page);
        assert.deepEqual(await cut_off(page), [], `${figure}, ${step}`);
        if (step === last || step === "hiring 2") await assert_accessible(page);
        if (step !== "reporting 2") await first_move(page).tap();
      }
    }
    await page.getByRole("button", { name: "sandbox" }).tap();
    await page.locator("[data-figure=returns]").waitFor();
    await page.goBack();
    await at_step(page, "reporting 2");
    await first_move(page).tap();
    await page.locator("[data-figure=lab]").waitFor();
  },
);

test("the keyboard calls ten days in a row, and never loses its place", BRENT, async (t) => {
  const page = await open(t, "#figure=calls", STILL);
  await ready(page);
  await first_move(page).focus();
  for (let day = 0; day < 10; day++) await page.keyboard.press("Enter");
  for (const step of ["called", "coins"]) {
    await at_step(page, step);
    await page.keyboard.press("Enter");
  }
  await at_step(page, "again");
});

test(
  "the holdout opens once, for the trader who was signed, even after a reload",
  BRENT,
  async (t) => {
    const page = await open(t, "#view=trading&chapter=4", STILL);
    await ready(page);
    const runner_up = folds.indexOf(folds.toSorted((a, b) => b - a)[1]);
    await page.getByRole("slider").press("ArrowLeft");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    const is_open = async () => {
      await at_step(page, "opened");
      assert.ok((await page.locator(".verdict").innerText()).includes(dollars(holdout[runner_up])));
      assert.equal(await page.locator(".stage :is(.back, input, .tap)").count(), 0);
    };
    await is_open();
    // A stored format: later releases must read it.
    const saved = await page.evaluate(() => sessionStorage["winners-curse/1/trading-holdout/"]);
    assert.equal(saved, `{"trader":${runner_up},"bet":0}`);
    await page.reload();
    await is_open();
    for (const step of ["stars", "hindsight"]) {
      await first_move(page).click();
      await at_step(page, step);
    }
    await page.getByRole("button", { name: "Start again" }).click();
    await is_open();
  },
);

test("a tap signs the curve under it, or spends a look for good", BRENT, async (t) => {
  const page = await open(t, "#view=trading&chapter=4", { ...STILL, ...PHONE });
  await ready(page);
  const vault = await page.locator(".stage .wash").boundingBox();
  await page.touchscreen.tap(vault.x + 5, vault.y + vault.height - 1);
  assert.equal(await page.getByRole("slider").inputValue(), "1");

  await page.getByRole("button", { name: "Chapter 6" }).tap();
  await at_step(page, "dealt 0");
  await first_move(page).tap();
  for (const step of ["looking 0", "looking 1"]) {
    await at_step(page, step);
    await page.locator(".stage .tap").last().tap();
  }
  await at_step(page, "hiring 2");
  // A stored format: later releases must read it.
  const saved = await page.evaluate(() => sessionStorage["winners-curse/1/trading-looks/"]);
  assert.equal(saved, '{"seed":160,"looks":[2,1]}');
  await page.reload();
  await at_step(page, "hiring 2");
  assert.equal(await page.locator(".stage .padlock").count(), 1);
  assert.equal(await page.locator(".stage :is(.back, .tap)").count(), 0);
  for (const step of ["revealed 2", "reporting 2"]) {
    await first_move(page).tap();
    await at_step(page, step);
  }
  await page.getByRole("button", { name: "Start again" }).tap();
  await at_step(page, "dealt 0");
  assert.equal(await page.locator(".stage .padlock").count(), 3);
});
