// One figure at a time in a course page, and the panel that writes its code.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { in_project, needs } from "../api/support/common.js";
import { csv, shop } from "../api/support/tables.js";
import { assert_accessible, open, press, wait_for, workers_end } from "./support/browser.js";
import { host, SCRIPT } from "./support/host.js";
import { run_python } from "./support/python.js";

const COLUMN = "<style>body{width:720px;margin:0}</style>";
const ONE_PLOT = "pairs winners average causes same-months luck-alone months top first bootstrap";

const tag = (name) => `<winners-curse figure="${name}"></winners-curse>`;

/** Scrolls to each element in turn, and waits until its figure is there. */
async function wake_all(page) {
  const elements = await page.locator("winners-curse").all();
  for (const element of elements) {
    await element.scrollIntoViewIfNeeded();
    await element.locator("[data-figure] > :not(.loading):visible").first().waitFor();
    assert.deepEqual(await element.getByRole("alert").allInnerTexts(), []);
  }
  return elements;
}

async function snippets_of(page) {
  await page.locator(".preview [data-figure] > :not(.loading):visible").first().waitFor();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  return page.locator("dialog .snippet").allInnerTexts();
}

test("the manual names every figure, and each stands alone", async (t) => {
  const page = await open(t, "#figure=none");
  const [, list] = /one of (.*), but got/.exec(await wait_for(page, "[role=alert]", "figure"));
  const names = list.split(", ");
  const manual = readFileSync(in_project("docs/embedding.md"), "utf8");
  for (const name of names) assert.ok(manual.includes(`\`${name}\``), name);

  const course = await host(t, COLUMN + SCRIPT + names.map(tag).join(""));
  await wake_all(course);
  assert.equal(await course.locator("nav, h1, .intro").count(), 0);
  for (const name of ONE_PLOT.split(" ")) {
    const element = course.locator(`[figure=${name}]`);
    await element.locator("svg").first().waitFor();
    assert.ok((await element.boundingBox()).height < 560, name);
  }
  const credit = (name) => course.locator(`[figure=${name}] .credit`).innerText();
  assert.match(await credit("months"), /^[^\n]*Harries[^\n]*$/);
  assert.match(await credit("returns"), /Energy Information/);
  assert.doesNotMatch(await credit("truth"), /Harries|Energy/);
});

test(
  "the example course page runs on one core and no idle worker",
  needs("electricity.csv"),
  async (t) => {
    const page = await open(t, "about:blank");
    await page.addInitScript(() => {
      const { compile } = WebAssembly;
      window.compiled = [];
      WebAssembly.compile = (bytes) => window.compiled.push(bytes.byteLength) && compile(bytes);
    });
    await page.goto(new URL(`file://${in_project("dist/course.html")}`).href);
    await page.locator("main").evaluate((main, more) => {
      main.insertAdjacentHTML("beforeend", more);
    }, ["top", "first", "bootstrap"].map(tag).join(""));
    assert.equal((await wake_all(page)).length, 15);
    // The first screen's small build of the core, and then the full one.
    const compiled = await page.evaluate(() => window.compiled);
    assert.ok(compiled.length <= 2 && new Set(compiled).size === compiled.length, String(compiled));
    assert.equal(page.workers().length, 0);
    await assert_accessible(page);
    const tune = page.locator("[figure=tune]");
    await press(tune, "Train this setting");
    await wait_for(tune, ".verdict", "With K = 1,");
    await workers_end(page);
  },
);

test("a figure's code keeps its controls' values, hides what was unticked, and fits", async (t) => {
  const page = await open(t, "#view=play&k=7");
  await page
    .locator(".panel:has([data-figure=pairs])")
    .getByRole("button", { name: "Embed" })
    .click();
  const dialog = page.getByRole("dialog");
  for (const name of ["Sentence with the answer", "Seeds"])
    await dialog.getByRole("checkbox", { name }).uncheck();
  const [frame, script] = await snippets_of(page);
  await assert_accessible(page);
  const offered = Number(/height="(\d+)"/.exec(frame)[1]);
  const framed = (await host(t, COLUMN + frame)).frameLocator("iframe");
  for (const scope of [framed, await host(t, COLUMN + script)]) {
    await scope.locator(".dot").first().waitFor();
    assert.equal(await scope.getByRole("slider").inputValue(), "7");
    assert.equal(await scope.locator(".verdict, label:text-is('Seed'), :text('Embed')").count(), 0);
    const spare = offered - (await scope.locator("winners-curse").boundingBox()).height;
    assert.ok(spare >= 0 && spare < 40, `${spare} px to spare`);
  }
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
});

test("every control of Train can be hidden", async (t) => {
  for (const name of ["search", "tune"]) {
    const page = await open(t, `#figure=${name}`);
    await press(page, "Embed");
    const controls = page.getByRole("dialog").getByRole("group", { name: "Controls" });
    await controls.waitFor();
    for (const box of await controls.getByRole("checkbox").all()) await box.uncheck();
    const embed = await host(t, (await snippets_of(page))[1]);
    await embed.getByRole("button", { name: /^Train/ }).waitFor();
    assert.equal(await embed.locator("input, select").count(), 0);
  }
});

test("the frame of a figure that starts empty has room for its first result", async (t) => {
  const train = (frame) => press(frame, /^Train/);
  const give_name = (frame) => frame.getByRole("textbox").fill("Ada");
  const play = (frame) => give_name(frame).then(() => press(frame, "Try this"));
  for (const [hash, act, result] of [
    ["search&data=market&count=2", train, ".disclosure"],
    ["tune&data=market", train, ".disclosure"],
    ["class&data=market", play, ".dot"],
    ["homework", give_name, ".homework"],
    ["lab", give_name, ".editor"],
    ["box", (frame) => run_python(frame, "hist(VAL)"), "figure"],
  ]) {
    const page = await open(t, `#figure=${hash}`);
    await press(page, "Embed");
    const [code] = await snippets_of(page);
    const frame = (await host(t, COLUMN + code)).frameLocator("iframe");
    await act(frame);
    await frame.locator(result).first().waitFor();
    const { height } = await frame.locator("winners-curse").boundingBox();
    const spare = Number(/height="(\d+)"/.exec(code)[1]) - height;
    assert.ok(spare >= 0 && spare < 120, `${hash} has ${spare} px to spare`);
  }
});

test("the panel says that a file and a search stay behind", async (t) => {
  const page = await open(t, "#figure=search&data=file&count=2&lock=true&student=Ada");
  const file = { name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(csv(shop(200))) };
  await page.locator("input[type=file]").setInputFiles(file);
  await press(page, "Train 2 models");
  await wait_for(page, ".verdict", "You have picked");
  await press(page, "Embed");
  assert.doesNotMatch((await snippets_of(page)).join(), /locked|mine|Ada/);
  assert.match(
    (await page.locator(".caution").allInnerTexts()).join(),
    /file.*stays on your machine.*looks at the test stay here/,
  );
});
