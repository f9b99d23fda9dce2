// The whole story by touch, by keyboard, in motion and as lone figures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assert_accessible, open, wait_for } from "./support/browser.js";
import { button, FIGURES, open_still, PHONE, play_through, sentence } from "./support/story.js";

test("by touch at 360 px, each move leaves its picture, sentence and buttons on one screen", async (t) => {
  const page = await open_still(t, "", PHONE);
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
  await page.locator("[data-figure=pairs]").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("by keyboard, the focus is never lost and each chapter announces its title", async (t) => {
  const page = await open_still(t, "", { colorScheme: "dark" });
  const tab_to = async (target) => {
    for (let presses = 0; !(await target.evaluate((it) => it.matches(":focus"))); presses++) {
      assert.ok(presses < 25, `Tab does not reach ${await target.innerText()}`);
      await page.keyboard.press("Tab");
    }
    await page.locator(".moves[aria-disabled=false]").waitFor();
    await page.keyboard.press("Enter");
  };
  for (const [place, figure] of FIGURES.entries()) {
    await page.locator(`[data-figure=${figure}] .stage`).waitFor();
    if (place > 0) assert.match(await page.locator("h2:focus").textContent(), /^Chapter \d: /);
    await play_through(page, tab_to, async (move) => {
      if (move > 0)
        assert.equal(await page.locator(".stage :focus").count(), 1, `${figure} ${move}`);
    });
    assert.ok((await page.locator(".stage").getByRole("status").innerText()).length > 40);
    await assert_accessible(page);
    await tab_to(page.locator(".moves .go"));
  }
});

test("a finger draws the sketch, and does not scroll the page", async (t) => {
  const page = await open_still(t, "#chapter=5", PHONE);
  await page.locator(".stage").scrollIntoViewIfNeeded();
  const pad = await page.locator(".pad").boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const x = pad.x + pad.width - 14;
  await touch("touchStart", { x, y: pad.y + pad.height / 2 });
  for (const share of [0.4, 0.3, 0.25])
    await touch("touchMove", { x, y: pad.y + pad.height * share });
  await touch("touchEnd");
  assert.deepEqual(await page.locator(".pad").boundingBox(), pad);
  const end = page.getByRole("slider", { name: "K = 200" });
  assert.equal(await end.getAttribute("aria-valuetext"), "71.0%");
});

test("a term explains itself on a tap, and Escape or another tap closes it", async (t) => {
  const page = await open_still(t, "#chapter=3", PHONE);
  const term = page.locator(".lead-in").getByRole("button", { name: "validation" });
  await term.tap();
  await wait_for(page, ".meaning", "the winner is chosen");
  await assert_accessible(page);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".meaning").count(), 0);
  await term.tap();
  await page.locator("h2").tap();
  assert.equal(await term.getAttribute("aria-expanded"), "false");
});

test("with motion, the runners travel, and the bet waits for the whistle", async (t) => {
  const page = await open(t);
  await button(page, "Start the race").waitFor();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const place = () => page.locator(".runner").first().getAttribute("transform");
  const places = [await place()];
  await button(page, "Start the race").dispatchEvent("click");
  await page.clock.runFor(1000);
  places.push(await place());
  await button(page, "Less far").dispatchEvent("click");
  assert.equal(await sentence(page), "");
  await page.clock.runFor(2000);
  places.push(await place());
  assert.equal(new Set(places).size, 3);
  assert.match(await sentence(page), /Your bet/);
});

test("a race ends even where frames repeat their time, as on a busy machine", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request(() => draw(1));
  });
  await button(page, "Start the race").click();
  await wait_for(page, ".verdict", "Your bet");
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
