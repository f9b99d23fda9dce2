import assert from "node:assert/strict";
import { test } from "node:test";
import { needs } from "../api/support/common.js";
import { downloaded, open, press, wait_for } from "./support/browser.js";
import { python_output, run_python } from "./support/python.js";

const EVIDENCE = ".panels:has(> fieldset) .verdict";
const figure = (page, name) => page.locator(`[data-figure=${name}]`);
const pick = (page, name) => page.getByRole("radio", { name }).check();

test("each piece of evidence says the lesson's figures", async (t) => {
  const page = await open(t, "#view=luck&k=200");
  await wait_for(page, ".verdict", "gap is +5.36 points: +1.34 was there before");
  await wait_for(page, "table", /38\.9%45\.1%.*13\.1%15\.2%.*0\.03990\.0671/);
  await wait_for(page, EVIDENCE, "scores 0.7265 on test, 3.0 points better than a blind pick");
  const sentences = {
    "Same months": /\+0\.89 \(\+0\.71 to \+0\.96\)/,
    "Luck alone": /on the real cut it changes by \+4\.02/,
    "By month": /8\.7 points worse than the mean \(1998-11\)/,
    "By setting": /learning_rate: -0\.08 with validation, \+0\.51 with test/,
    "The top few": /top 50 the rank correlation is -0\.45: .* worse on test/,
    "The first few": /8th on test, the runner-up 1st, the last on validation 2nd/,
    "Who wins again?": /wins again in (2[7-9]|3[01])%/,
  };
  for (const [name, sentence] of Object.entries(sentences)) {
    await pick(page, name);
    await wait_for(page, EVIDENCE, sentence);
  }
  await wait_for(page, ".note", "standard deviation of 1.4 points");
  const before = await page.locator(EVIDENCE).innerText();
  await page.goto(`${page.url()}&luck_seed=5`);
  await page.locator(EVIDENCE).filter({ hasNotText: before }).waitFor();
});

test("the gap has three parts, each a difference, and a word on the lesson's figure", async (t) => {
  const page = await open(t, "#view=luck&k=200");
  await wait_for(page, ".intro", "three parts");
  await wait_for(page, ".note", "The lesson reports 0.9 points");
  await press(page, "Data of The gap");
  await wait_for(page, "table", /^part of the gapdifference in accuracy.*Luck0\.0110/);
});

test("Luck alone calls no half of validation a test", async (t) => {
  const page = await open(t, "#view=luck&evidence=luck_alone");
  await press(page, "Data of Halves of validation");
  await wait_for(page, "tr", "Kchoosing halfother half");
  assert.doesNotMatch(await figure(page, "luck-alone").textContent(), /test/);
});

test("The top few lists only those, and concludes nothing from three", async (t) => {
  const page = await open(t, "#view=luck&evidence=top&top=3");
  await wait_for(page, EVIDENCE, "The top 3 are too few");
  await press(page, "Data of The top 3");
  await wait_for(page, ".data .note", "3 settings of 200");
  assert.equal(await figure(page, "top").locator("tbody tr").count(), 3);
});

test("other rows are not given Elec2's words", async (t) => {
  const page = await open(t, "#view=play");
  await page.getByLabel("Data", { exact: true }).selectOption({ label: "Liver disease (ilpd)" });
  await wait_for(page, ".foot", "ilpd data by");
  const words = /\bmonths?\b|\bdays?\b|price|persistence|\(up\)/i;
  const figures = page.locator(".intro, .shared, .panel:not(:has([data-figure=box])), fieldset");
  await wait_for(page, ".verdict", "majority class");
  assert.doesNotMatch((await figures.allInnerTexts()).join(" "), words);
  await press(page, "Luck or drift?");
  await wait_for(page, ".verdict", "the chance of this one cut");
  for (const piece of await page.getByRole("radio").all()) {
    await piece.check();
    await wait_for(page, EVIDENCE, /\d/);
    assert.doesNotMatch((await figures.allInnerTexts()).join(" "), words);
  }
  await page.reload();
  await wait_for(page, ".verdict", "the chance of this one cut");
});

test("every example of the Python box runs", async (t) => {
  for (const view of ["play", "luck", "choose"]) {
    const page = await open(t, `#view=${view}`);
    if (view !== "play") await page.getByText("Try it in Python").click();
    await page.locator(".examples").waitFor();
    const examples = await page.locator(".examples button").all();
    for (const example of examples) {
      const name = await example.innerText();
      if (name === "Train your own" && needs("electricity.csv").skip) continue;
      await example.click();
      assert.doesNotMatch(await python_output(page), /Line \d|Nothing was printed/, name);
    }
    assert.ok(examples.length > 5);
  }
});

test("reverse() prints each score under the name of its rows", async (t) => {
  const page = await open(t, "#figure=box");
  assert.match(
    await run_python(page, "reverse(200)"),
    /validation +test.*exact +0\.7013 +0\.7502/s,
  );
});

test("Choose better draws two lines, trained on the same rows, and the way's windows", async (t) => {
  const page = await open(t, "#view=choose&k=200");
  const ways = figure(page, "ways");
  const expected = {
    "Retrain the winner": [
      /0\.7844 on test, 2\.6 points better than a blind pick, retrained \(0\.7585/,
      2,
    ],
    "Two windows": [/0\.6906 on test, 2\.7 points better than one window \(0\.6639/, 3],
    "Forward windows": [/0\.6778 on test/, 7],
    Nested: [/0\.7596 on test, 2\.5 points worse than one window, retrained \(0\.7844/, 7],
    "Smarter search": [/0\.6573 on test/, 2],
    "The reverse": [/0\.7013 on validation/, 2],
  };
  for (const [name, [sentence, models]] of Object.entries(expected)) {
    await pick(page, name);
    await wait_for(ways, ".verdict", sentence);
    await ways.locator(".line").first().waitFor({ state: "attached" });
    assert.equal(await ways.locator(".line").count(), 2, name);
    assert.equal(await ways.locator(".train > .bar").count(), models, name);
  }
  await press(page, "Data of The winner’s validation score");
  assert.doesNotMatch(await ways.locator("figure").last().textContent(), /test/);
  await pick(page, "Two windows");
  await wait_for(page, ".note", "-0.11 with validation, and +0.62 with test");
  await pick(page, "Nested");
  await wait_for(page, ".note", "Its estimate was 0.7035");
  await pick(page, "Smarter search");
  await wait_for(page, ".note", "mean of 10 seeds");
  await wait_for(
    page,
    ".verdict",
    /more rows matters more.* adds \+6\.8 points; .* -3\.3 and \+2\.6/,
  );
});

test(
  "running a stored experiment yourself gives the stored result",
  needs("electricity.csv"),
  async (t) => {
    const page = await open(t, "#view=choose&way=early_stopping&run_seed=2");
    page.setDefaultTimeout(600_000);
    await press(page, "Run it yourself");
    await wait_for(page, ".note", "exactly what was shown before");
  },
);

test("a fresh search gets its refit at once, other ways on request, and keeps them over a reload", async (t) => {
  const page = await open(t, "#view=choose&table=market-4-1&way=two_windows");
  await wait_for(page, ".verdict", "Retraining a blind pick adds");
  await wait_for(page, ".empty", "needs more training");
  await press(page, "Run it yourself");
  await wait_for(page, ".verdict", "Two windows: at K = 4");
  await wait_for(page, ".note", "now in the plot");
  await page.reload();
  await wait_for(page, ".verdict", "Two windows: at K = 4");
  await wait_for(await open(t, page.url()), ".note", "Your earlier run is not in the plot");
});

test("the known world shows pure luck, and then drift", async (t) => {
  const page = await open(t, "#view=truth");
  await wait_for(page, ".verdict", "pure luck");
  await wait_for(page, ".verdict", /true skill is \+0\.[3-9]/);
  await page.getByRole("slider", { name: "Drift" }).fill("10");
  await wait_for(page, ".verdict", /and drift \+/);
  await wait_for(page, ".verdict", /true skill is -/);
});

test("the report card copies as Markdown and downloads the scores", async (t) => {
  const page = await open(t, "#view=report", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Copy as Markdown");
  await wait_for(page, "[role=status]", "Copied");
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(
    markdown,
    /tried:\*\* 200\n.*setting 159.*\n.*0\.7175.*\n.*0\.6639 \(joint 173rd.*\n.*0\.8484\n.*agree\?:?\*\* No.*\n.*0\.7844/,
  );
  const lines = (await downloaded(page, () => press(page, "Download the scores")))
    .trim()
    .split("\n");
  assert.equal(lines.length, 201);
  assert.match(lines[160], /^159,0\.7175016552637387,0\.6639081981683769,/);
});
