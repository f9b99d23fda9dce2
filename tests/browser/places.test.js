import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press, wait_for } from "./support/browser.js";
import { host, SCRIPT } from "./support/host.js";

const is_at = (page, view) => page.locator(`.view[aria-label="${view}"]`).waitFor();
const tabs = (page, level) =>
  page.getByRole("navigation", { name: level }).getByRole("button").allInnerTexts();

test("the bare page opens on the story, with curse() one click away", async (t) => {
  const page = await open(t);
  await is_at(page, "Story");
  assert.deepEqual(await tabs(page, "Places"), ["Story", "Playground", "Your results", "Teach"]);
  await press(page, "Skip to curse()");
  await page.locator("[data-figure=box]:focus").waitFor();
  await wait_for(page, ".verdict", "0.6778");
});

test("Play with every value at its default survives a reload, and Back", async (t) => {
  const page = await open(t);
  await press(page, "Playground");
  await page.getByRole("slider").fill("50");
  assert.match(page.url(), /#k=50$/);
  await page.getByRole("textbox", { name: "typed" }).fill("20");
  await page.keyboard.press("Enter");
  await page.reload();
  await is_at(page, "Play");
  await press(page, "Story");
  await page.reload();
  await is_at(page, "Story");
  await page.goBack();
  await is_at(page, "Play");
});

test("a link with any state opens on Play, and each view's name leads to it", async (t) => {
  const page = await open(t);
  const base = page.url();
  const links = {
    "k=50": "Play",
    "view=luck": "Luck or drift?",
    "k=20": "Play",
    "view=story&k=50": "Story",
    "theme=dark": "Play",
    "view=choose": "Choose better",
    "chapter=3": "Story",
    "view=returns": "Returns",
    "view=train": "Train",
    "view=report": "Report card",
    "view=audit": "Your log",
    "views=returns,luck": "Returns",
    "": "Story",
  };
  for (const [link, view] of Object.entries(links)) {
    await page.goto(`${base}#${link}`);
    await is_at(page, view);
  }
});

test("an element opens on the story only until it is given state or called", async (t) => {
  const tags = ["", 'k="20"', 'k="20" view="story"', "", ""].map(
    (attributes) => `<winners-curse ${attributes}></winners-curse>`,
  );
  const page = await host(t, SCRIPT + tags.join(""));
  const links = await page.evaluate(async () => {
    const elements = [...document.querySelectorAll("winners-curse")];
    elements[3].setAttribute("seed", "1");
    await elements[4].curse(20);
    return elements.map((element) => element.link);
  });
  assert.deepEqual(links, ["", "view=play", "", "view=play", "view=play"]);
});

test("a few views are offered as they are listed, and more are grouped", async (t) => {
  const page = await open(t, "#views=audit,play,luck");
  await is_at(page, "Play");
  assert.deepEqual(await tabs(page, "Places"), ["Your log", "Play", "Luck or drift?"]);
  assert.deepEqual(await tabs(page, "Views"), []);
  await page.goto(page.url().replace(/#.*/, "#views=play,luck,choose,truth,train&view=luck"));
  await is_at(page, "Luck or drift?");
  assert.deepEqual(await tabs(page, "Places"), ["Playground", "Train"]);
});

test("at 360 px each level of the navigation is one line", async (t) => {
  const page = await open(t, "", { viewport: { width: 360, height: 640 } });
  for (const [place, view] of [
    ["Playground", "Play"],
    ["Your results", "Train"],
  ]) {
    await press(page, place);
    await is_at(page, view);
    const lines = await page
      .locator(".places button, .views button")
      .evaluateAll((buttons) => new Set(buttons.map((button) => button.offsetTop)).size);
    assert.equal(lines, 2);
  }
});

test("a figure that does not load says so, and can be tried again", async (t) => {
  const page = await open(t, "#view=play");
  await page.getByRole("textbox", { name: "Type a call" }).waitFor();
  await page.route("**/*.js", (route) => route.abort());
  await press(page, "Choose better");
  await wait_for(page, "[data-figure=ways] [role=alert]", "did not load");
  await page.unroute("**/*.js");
  await press(page, "Try again");
  await wait_for(page, ".verdict", "Retrain the winner: at K = 20");
});

test("the time left leaves out the wait for the rows", async (t) => {
  const page = await open(t, "#view=play");
  await page.clock.install();
  // An hour passes on the page's clock while the trainer's files arrive.
  await page.route("**/*.js", async (route) => {
    await page.clock.fastForward("01:00:00");
    await route.continue();
  });
  await page.goto(page.url().replace(/#.*/, "#table=market-5000-1"));
  const left = await wait_for(page, ".task", "left");
  assert.match(left, /about (\d+ s|\d{1,3} min) left/);
});

test("each of the playground's figures stands alone, under 560 px tall in 720", async (t) => {
  const page = await open(t, "", { viewport: { width: 720, height: 800 } });
  const base = page.url();
  const names = `pairs winners average cut causes same-months split luck-alone months settings top
    first bootstrap ways gains truth true-skill returns folds grid`.split(/\s+/);
  for (const name of names) {
    await page.goto(`${base}#figure=${name}`);
    const figure = page.locator(`[data-figure=${name}]`);
    await figure.locator("svg, table").first().waitFor();
    assert.equal(await figure.locator(".verdict").count(), 1, name);
    const { height } = await page.locator("winners-curse").boundingBox();
    assert.ok(height < 560, `${name} is ${height} px tall`);
  }
});
