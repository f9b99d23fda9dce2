import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cv_results_csv, load_brent, simulate_returns, walk_forward } from "../../dist/index.js";
import { in_project, needs } from "../api/support/common.js";
import {
  assert_accessible,
  downloaded,
  open,
  press,
  serve,
  type_in,
  wait_for,
} from "./support/browser.js";

const BRENT = needs("brent-daily.csv");
const STORED = JSON.parse(readFileSync(in_project("data/brent-study.json"), "utf8"));

const figure = (page, name = "returns") => page.locator(`[data-figure=${name}]`);
const has_status = (page, status) => figure(page).locator(`[data-status=${status}]`).waitFor();
const has_looks = (scope, looks, is_open) =>
  scope.locator(`[data-status=current] [data-looks="${looks}"][data-open=${is_open}]`).waitFor();
const shows = (page, { winner }) =>
  wait_for(figure(page), "[data-status=current] .verdict", winner.validation.toFixed(3));

/** Opens the holdout of this study, once it is on screen, and gives the verdict. */
async function look(page, study) {
  await shows(page, study);
  await figure(page).locator(".holdout button").click();
  await figure(page).locator("[data-open=true]").waitFor();
  const verdict = await figure(page).locator(".verdict").innerText();
  assert.ok(verdict.includes(`gets ${study.winner.holdout.toFixed(3)}`), verdict);
  return verdict;
}

const give = (page, name, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

test("the stored study shows with no download, and its grid downloads as CSV", async (t) => {
  const { origin, requests } = await serve();
  const page = await open(t, `${origin}/#view=returns`);
  assert.match(await look(page, STORED), /^Luck\./);
  const csv = await downloaded(page, () => press(page, "Download cv_results_"));
  assert.equal(csv, cv_results_csv(STORED.grid.cv_results_));
  assert.deepEqual(
    requests.filter((path) => path.includes("rows-")),
    [],
  );
});

test("two markets that differ only in the holdout look the same until it is opened", async (t) => {
  const { prices } = simulate_returns({ days: 1500, signal: 0.4 });
  const other = simulate_returns({ days: 1500, seed: 1 }).prices;
  const turned = prices.map((price, day) =>
    day < 1100 ? price : (prices[1100] * other[day]) / other[1100],
  );
  const seen = [];
  for (const series of [prices, turned]) {
    const page = await open(t, "#view=returns&prices=file&scoring=accuracy&shuffled_folds=true");
    await give(page, "prices.csv", `price\n${series.join("\n")}`);
    await has_looks(figure(page), 0, false);
    for (const table of await page.getByRole("button", { name: /^Data/ }).all())
      await table.click();
    const shut = await page.locator(".view").innerHTML();
    await figure(page).locator(".holdout button").click();
    await has_looks(figure(page), 1, true);
    seen.push([shut, await figure(page).locator(".verdict").innerText()]);
  }
  assert.equal(seen[0][0], seen[1][0]);
  assert.notEqual(seen[0][1], seen[1][1]);
});

test("each look is counted once, and outlives the controls, Back and a reload", async (t) => {
  const page = await open(t, "#view=returns&prices=simulated");
  const [returns, grid] = [figure(page), figure(page, "grid")];
  await look(page, await walk_forward(simulate_returns({ signal: 0.2 })));
  await has_looks(grid, 1, false);
  await page.getByRole("slider", { name: "tried" }).press("Home");
  await has_looks(returns, 1, false);
  await returns.locator(".holdout button").click();
  await grid.locator(".holdout button").click();
  await has_looks(returns, 3, true);
  await page.goBack();
  await shows(page, await walk_forward(simulate_returns({ signal: 0.2 })));
  await has_looks(returns, 3, true);
  await page.reload();
  await has_looks(grid, 3, true);
  await page.getByRole("radio", { name: "Brent oil" }).check();
  await has_looks(returns, 0, false);
  await page.getByRole("radio", { name: "Simulated" }).check();
  await has_looks(returns, 3, true);
});

test("looks that an earlier release stored still open", async (t) => {
  const page = await open(t, "#view=returns");
  const rules = '["winner","roc_auc",1,false,12,0,"logit",["lag 45","lag 23","lag 28"]]';
  const looks = [{ rules, name: "The best of 12", validation: 0.51, holdout: 0.4913912791286118 }];
  await page.evaluate(
    (text) => sessionStorage.setItem("winners-curse/1/holdout-looks/brent", text),
    JSON.stringify(looks),
  );
  await page.reload();
  await has_looks(figure(page), 1, true);
});

test("a typed grid is searched and linked, and a bad one is refused", async (t) => {
  const page = await open(t, "#view=returns&prices=simulated");
  const { grid } = await walk_forward(simulate_returns({ signal: 0.2 }), { grid: [1e-6, 30] });
  await type_in(page, "Values of C", "1e-6, 30");
  await wait_for(figure(page, "grid"), "[data-status=current] thead", "0.000001");
  await type_in(page, "Values of C", "1, big");
  await wait_for(figure(page, "grid"), "[role=alert]", "big");
  await page.reload();
  await has_looks(figure(page, "grid"), 0, false);
  const csv = await downloaded(page, () => press(page, "Download cv_results_"));
  assert.equal(csv, cv_results_csv(grid.cv_results_));
});

test("shuffled folds leak once labels overlap, and switching back ends it", BRENT, async (t) => {
  const page = await open(t, "#view=returns");
  const run = async (shuffle) =>
    walk_forward(await load_brent(), { horizon: 20, learner: "trees", shuffle });
  await page.getByRole("switch", { name: "Shuffled folds" }).check();
  await press(page, "Use 20-day labels");
  assert.match(await look(page, await run(true)), /^A leak\./);
  assert.match(page.url(), /shuffled_folds=true&horizon=20&learner=trees/);
  await page.getByRole("switch", { name: "Shuffled folds" }).uncheck();
  assert.match(await look(page, await run(false)), /^Luck\./);
});

test("a run that fails leaves no verdict, and the cure in sight", async (t) => {
  const page = await open(t, "#view=returns&prices=file&horizon=2");
  const { prices } = simulate_returns({ days: 300 });
  await give(page, "year.csv", `price\n${prices.join("\n")}`);
  await look(page, await walk_forward(prices, { horizon: 2 }));
  const horizon = page.getByRole("slider", { name: "Days that a label spans" });
  await horizon.press("End");
  await has_status(page, "stale");
  await page.getByRole("alert").waitFor();
  assert.equal(await page.locator(".verdict, .holdout").count(), 0);
  await horizon.press("Home");
  await shows(page, await walk_forward(prices));
});

test("a cancelled study leaves no verdict, and can be run again", async (t) => {
  const page = await open(t, "#view=returns&prices=simulated&models=5000&learner=trees");
  await press(page, "Cancel");
  await has_status(page, "stale");
  assert.equal(await page.locator(".verdict").count(), 0);
  await press(page, "Run with these controls");
  await page.getByRole("progressbar").waitFor();
  await page.getByRole("slider", { name: "tried" }).press("Home");
  await has_status(page, "current");
});

test("a file's questions are asked, and a bad file sets the last one aside", async (t) => {
  const page = await open(t, "#view=returns&prices=file");
  const [noise, real] = [0, 0.5].map((signal) => simulate_returns({ days: 1500, signal }).prices);
  const rows = noise.map((price, day) => `${price},${real[day]}`);
  await give(page, "two.csv", `noise,real\n${rows.join("\n")}`);
  await page.locator(".question").waitFor();
  await page.getByLabel("The price column").selectOption("real");
  await look(page, await walk_forward(real));
  await give(page, "stray.csv", `price\n${noise.with(700, 1e5).join("\n")}`);
  await has_status(page, "stale");
  await assert_accessible(page);
  await press(page, "Use it again");
  await has_looks(figure(page), 1, true);
  await give(page, "stray.csv", `price\n${noise.with(700, 1e5).join("\n")}`);
  await page.getByRole("radio", { name: "Left out" }).check();
  await shows(page, await walk_forward(noise.toSpliced(700, 1)));
});

test("a refusal leaves with its file", async (t) => {
  const page = await open(t, "#view=returns&prices=file");
  await give(page, "few.csv", "price\n3\n4\n5");
  await page.locator(".study .problem").waitFor();
  await give(page, "two.csv", "one,other\n3,4\n5,6\n7,8");
  await page.locator(".question").waitFor();
  assert.equal(await page.locator(".study .problem").count(), 0);
});

test("any table with a label can be studied, and one that cannot says why", async (t) => {
  const page = await open(t, "#view=returns&prices=table");
  const table = (label) =>
    `hint,other,move\n${Array.from({ length: 300 }, (_, row) => `${(row * 7) % 10},${row % 3},${label(row)}`).join("\n")}`;
  await give(
    page,
    "moves.csv",
    table((row) => (row * 7) % 10 > 4),
  );
  assert.match(await look(page, { winner: { validation: 1, holdout: 1 } }), /^Real skill/);
  await give(
    page,
    "late.csv",
    table((row) => row > 100),
  );
  await press(page, "Keep the file’s order");
  await wait_for(page, ".problem", /only one value .* of fold 1/);
  await has_status(page, "stale");
});

test("the Python box knows expected_best", async (t) => {
  const page = await open(t, "#view=play");
  await type_in(page, /call/i, "expected_best(100, sigma=1)");
  assert.match(await wait_for(page, "pre", "formula"), /\+2\.5306 above the mean.*\n\+2\.5076/);
});

for (const [width, colorScheme] of [
  [320, "dark"],
  [1280, "light"],
]) {
  test(`the view is accessible at ${width} px, ${colorScheme}`, async (t) => {
    const page = await open(t, "#view=returns", { viewport: { width, height: 800 }, colorScheme });
    await look(page, STORED);
    for (const summary of await page.locator("summary").all()) await summary.click();
    await press(page, "Data of 12");
    await assert_accessible(page);
  });
}
