import assert from "node:assert/strict";
import { test } from "node:test";
import { assert_accessible, open, press, wait_for } from "./support/browser.js";

// 640 px at twice the density is a 1280 px window at 200% zoom.
const SCREENS = {
  "320 px, dark, by touch": {
    viewport: { width: 320, height: 640 },
    colorScheme: "dark",
    hasTouch: true,
  },
  "200% zoom, light": { viewport: { width: 640, height: 450 }, deviceScaleFactor: 2 },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`axe-core finds nothing in any view at ${name}`, async (t) => {
    const page = await open(t, "#data=market&count=3", screen);
    await page.locator(".dot").first().waitFor();
    for (const view of ["play", "luck", "choose", "truth", "returns", "train", "report", "audit"]) {
      await page
        .locator("winners-curse")
        .evaluate((node, to) => node.setAttribute("view", to), view);
      if (view === "train") await press(page, "Train 3 models");
      await page.locator(".task, .empty").first().waitFor({ state: "detached" });
      for (const summary of await page.locator("summary").all()) await summary.click();
      for (const data of await page.getByRole("button", { name: /^Data of/ }).all())
        await data.click();
      for (const plot of await page.locator("figure svg").all())
        assert.ok((await plot.getAttribute("aria-label")).length > 30);
      // The controls stick to the top, and would cover whatever the last click scrolled under them.
      await page.evaluate(() => scrollTo(0, 0));
      await assert_accessible(page);
    }
  });
}

test("axe-core finds nothing in the other exhibits, or in a problem", async (t) => {
  const page = await open(t, "#view=luck&k=0");
  await page.locator("[data-figure=causes] svg").waitFor();
  for (const exhibit of ["chance", "order", "differs", "wins again"]) {
    await page.getByRole("radio", { name: exhibit }).check();
    await assert_accessible(page);
  }
  await page.goto(`${page.url().split("#")[0]}#view=train&mode=one&data=market&lock=true&k=0`);
  await wait_for(page, "[role=alert]", "K must be");
  await assert_accessible(page);
});

test("Play works by keyboard alone", async (t) => {
  const page = await open(t, "#view=play");
  await page.locator(".dot").first().waitFor();
  const tab_to = async (locator) => {
    for (let stop = 0; !(await locator.evaluate((node) => node.matches(":focus"))); stop++) {
      assert.ok(stop < 20, "too many Tab stops on the way");
      await page.keyboard.press("Tab");
    }
  };
  await tab_to(page.getByRole("slider"));
  await page.keyboard.press("End");
  await tab_to(page.getByRole("switch"));
  await page.keyboard.press("Space");
  await wait_for(page, ".verdict[role=status]", /K = 200.*0\.7402/);
  await tab_to(page.getByRole("textbox", { name: "Type a call" }));
  await tab_to(page.getByRole("button", { name: "Next" }));
  await page.keyboard.press("Enter");
  await wait_for(page, ".view:focus h2", "Is it luck");
});

test("a tap shows a dot's setting, and nothing moves under reduced motion", async (t) => {
  const page = await open(t, "#view=play", { hasTouch: true, reducedMotion: "reduce" });
  const dot = page.locator('[data-dot="143"]');
  await dot.tap();
  await wait_for(page, ".readout", "Setting 143");
  assert.equal(await dot.evaluate((node) => getComputedStyle(node).transitionDuration), "0s");
});
