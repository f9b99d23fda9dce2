import assert from "node:assert/strict";
import { test } from "node:test";
import { read_dataset, search, simulate_market } from "../../dist/index.js";
import { reference } from "../api/support/common.js";
import { csv } from "../api/support/tables.js";
import { open, press, wait_for } from "./support/browser.js";

const choose_metric = (page, name) => page.getByLabel("Metric").selectOption(name);
const winner_of = ({ trials, winner }) => trials[winner];

test("a search keeps its metric through a reload, whatever the menu says by then", async (t) => {
  const page = await open(t, "#view=train&data=market&count=3");
  await choose_metric(page, "log_loss");
  await press(page, "Train 3 models");
  const scores = await search(simulate_market(), { count: 3, metric: "log_loss" });
  const expected = winner_of(scores).test.toFixed(4);
  await wait_for(page, ".verdict", expected);
  await wait_for(page, ".note", "lead over the median");
  await choose_metric(page, "roc_auc");
  await page.reload();
  await choose_metric(page, "log_loss");
  await wait_for(page, ".verdict", expected);
});

test("another metric starts another round, and its looks count with the first round's", async (t) => {
  const page = await open(t, "#view=train&mode=one&data=market&max_iter=10");
  await press(page, "Train this setting");
  await wait_for(page, ".verdict", "With K = 1");
  await choose_metric(page, "roc_auc");
  await press(page, "Train this setting");
  const scores = await search(simulate_market(), {
    settings: [{ max_iter: 10 }],
    metric: "roc_auc",
  });
  assert.match(await wait_for(page, ".verdict", winner_of(scores).test.toFixed(4)), /With K = 1/);
  await wait_for(page, ".note", "so far: 2");
});

test("on a numeric label, no view speaks of points or accuracy", async (t) => {
  const { columns, labels } = reference("metrics").cases.at(-1);
  const rows = [
    ["a", "b", "price"],
    ...labels.map((price, row) => [columns[0][row], columns[1][row], price]),
  ];
  const page = await open(t, "#view=train&data=file&count=12");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Choose a file"),
  ]);
  await chooser.setFiles({
    name: "houses.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(csv(rows)),
  });
  await page.getByLabel(/^Label/).selectOption("price");
  await wait_for(page, ".card.from-file", "a number");
  await press(page, "Train 12 models");
  const scores = await search(await read_dataset(csv(rows), { label: "price" }), { count: 12 });
  await wait_for(page, ".verdict", winner_of(scores).test.toFixed(scores.table.metric.digits));
  const READY = {
    play: "training mean",
    luck: "random deals",
    choose: "A retrained blind pick",
    report: "RMSE",
  };
  for (const [view, ready] of Object.entries(READY)) {
    await page.evaluate((name) => {
      const state = new URLSearchParams(location.hash.slice(1));
      state.set("view", name);
      location.hash = state.toString();
    }, view);
    const text = await wait_for(page, ".view", ready);
    assert.doesNotMatch(text, /\bpoints?\b|accuracy|undefined|NaN/i, view);
  }
});

test("a figure that the metric cannot support says so in its place", async (t) => {
  const page = await open(t, "#view=luck&table=market-2-0-roc_auc&k=2&evidence=months");
  await wait_for(page, ".view", "no AUC for a part of a window");
  await page.locator("[data-figure=causes] svg").waitFor();
});
