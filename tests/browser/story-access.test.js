// The whole story by touch, by keyboard, in motion and as lone figures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assert_accessible, open, wait_for } from "./support/browser.js";
import {
  button,
  FIGURES,
  open_still,
  PHONE,
  play,
  play_through,
  ready,
  sentence,
  step_of,
} from "./support/story.js";

test("by touch at 360 px, each move leaves its picture, sentence and buttons on one screen", async (t) => {
  const page = await open_still(t, "", PHONE);
  const start = await button(page, "Start the race").boundingBox();
  assert.ok(start.y + start.height < PHONE.viewport.height, "the first move needs no scrolling");
  for (const figure of FIGURES) {
    await page.locator(`[data-figure=${figure}] .stage`).waitFor();
    await play_through(
      page,
      (move) => move.tap(),
      async (move) => {
        const { y, height } = await page.locator(".stage").boundingBox();
        const bottom = (move > 0 ? y : 0) + height;
        assert.ok(move === 0 || y >= -1, `${figure}, move ${move} starts at ${y}`);
        assert.ok(bottom <= PHONE.viewport.height + 1, `${figure}, move ${move} ends at ${bottom}`);
        for (const each of await page.locator(".moves .button:not(.quiet)").all()) {
          assert.ok((await each.boundingBox()).height >= 43.5, await each.innerText());
        }
        if (move === 0) await assert_accessible(page);
      },
    );
    await assert_accessible(page);
    await page.locator(".moves .go").tap();
  }
  await page.locator("[data-figure=calls]").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("by keyboard, the focus is never lost and each chapter announces its title", async (t) => {
  const page = await open_still(t, "", { colorScheme: "dark" });
  const tab_to = async (target) => {
    for (let presses = 0; !(await target.evaluate((it) => it.matches(":focus"))); presses++) {
      assert.ok(presses < 25, `Tab does not reach ${await target.innerText()}`);
      await page.keyboard.press("Tab");
    }
    await ready(page);
    await page.keyboard.press("Enter");
  };
  for (const [place, figure] of FIGURES.entries()) {
    await page.locator(`[data-figure=${figure}] .stage`).waitFor();
    if (place > 0) assert.match(await page.locator("h2:focus").textContent(), /^Chapter \d: /);
    await play_through(page, tab_to, async (move) => {
      if (move > 0)
        assert.equal(await page.locator(".stage :focus").count(), 1, `${figure} ${move}`);
    });
    assert.ok((await page.locator(".telling").getByRole("status").innerText()).length > 40);
    await assert_accessible(page);
    await tab_to(page.locator(".moves .go"));
  }
});

test("a finger that goes sideways draws the sketch, and one that goes up scrolls", async (t) => {
  const page = await open_still(t, "#chapter=5", PHONE);
  await page.locator(".stage").scrollIntoViewIfNeeded();
  await ready(page);
  const screen = await page.context().newCDPSession(page);
  const swipe = async (...shares) => {
    const pad = await page.locator(".pad").boundingBox();
    for (const [at, [across, down]] of shares.entries()) {
      const touchPoints = [{ x: pad.x + across * pad.width, y: pad.y + down * pad.height }];
      await screen.send("Input.dispatchTouchEvent", {
        type: at ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const end = () => page.getByRole("slider", { name: "K = 200" }).getAttribute("aria-valuetext");
  const top = await page.evaluate(() => scrollY);
  await swipe([0.2, 0.5], [0.4, 0.45], [0.7, 0.35], [0.95, 0.25]);
  assert.equal(await end(), "71.0%");
  assert.equal(await page.evaluate(() => scrollY), top);
  await swipe([0.95, 0.9], [0.95, 0.8], [0.94, 0.6], [0.94, 0.4]);
  await page.waitForFunction((top) => scrollY > top, top);
  assert.equal(await end(), "71.0%");
});

test("a double tap makes one move, and Back undoes it", async (t) => {
  const page = await open_still(t, "#chapter=6", PHONE);
  await play(page, "Blow a gale", "Add hills");
  await ready(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.locator(".moves .go").dispatchEvent("click");
  await page.clock.runFor(250);
  await page.locator(".bet button").first().dispatchEvent("click");
  assert.equal(await step_of(page), "by time");
  await page.clock.resume();
  await play(page, "Back one step");
  assert.equal(await step_of(page), "hills");
});

test("the bets keep their row when the keyboard's hint appears", async (t) => {
  const page = await open_still(t, "#chapter=3");
  await play(page, "Try 50");
  await ready(page);
  await button(page, "Try 200").press("Enter");
  await page.locator(".keys").waitFor();
  const tops = await page
    .locator(".bet .button:not(.quiet)")
    .evaluateAll((bets) => bets.map((bet) => bet.offsetTop));
  assert.equal(new Set(tops).size, 1);
});

test("a term explains itself on a tap, and Escape or another tap closes it", async (t) => {
  const page = await open_still(t, "#chapter=8", PHONE);
  const term = page.locator(".lead-in").getByRole("button", { name: "drift" });
  await term.tap();
  await wait_for(page, ".meaning", "the hills");
  await assert_accessible(page);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".meaning").count(), 0);
  await term.tap();
  await page.locator("h2").tap();
  assert.equal(await term.getAttribute("aria-expanded"), "false");
});

test("with motion, the runners travel, and the next move waits for the whistle", async (t) => {
  const page = await open(t);
  await ready(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const place = () => page.locator(".runner").first().getAttribute("transform");
  const places = [await place()];
  await button(page, "Start the race").dispatchEvent("click");
  await page.clock.runFor(1000);
  places.push(await place());
  await button(page, "Sign the winner").dispatchEvent("click");
  assert.equal(await sentence(page), "");
  await page.clock.runFor(2000);
  places.push(await place());
  assert.equal(new Set(places).size, 3);
  assert.match(await sentence(page), /wins/);
});

test("a race ends even where frames repeat their time, as on a busy machine", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request(() => draw(1));
  });
  await button(page, "Start the race").click();
  await wait_for(page, ".verdict", "wins");
});

test("each figure plays alone, and stays under 560 px in a 720 px column", async (t) => {
  const page = await open_still(t, "#figure=tryout", { viewport: { width: 720, height: 800 } });
  for (const figure of FIGURES) {
    await page.evaluate((name) => {
      location.hash = `figure=${name}`;
    }, figure);
    await page.locator(`[data-figure=${figure}] .stage`).waitFor();
    await play_through(
      page,
      (move) => move.click(),
      async (move) => {
        const { height } = await page.locator("winners-curse").boundingBox();
        assert.ok(height < 560, `${figure} is ${height} px tall after move ${move}`);
      },
    );
    assert.equal(await button(page, "Next chapter").count(), 0);
  }
});
