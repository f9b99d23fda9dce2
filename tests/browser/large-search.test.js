// A search too crowded to draw dot by dot.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../dist/index.js";
import {
  assert_accessible,
  downloaded,
  hold,
  open,
  press,
  serve,
  type_in,
  wait_for,
} from "./support/browser.js";

const COUNT = 400;
const four = (value) => value.toFixed(4);
const rows = Array.from({ length: 300 }, (_, row) => {
  const [a, b, luck] = [1, 2, 3].map((pace) => Math.sin(row * row * pace));
  return [a, b, Number(a + b + luck > 0)];
});
const text = ["a,b,label", ...rows].join("\n");
const scores = await api.search(await api.read_dataset(text, { label: "label" }), { count: COUNT });

async function trained(t, headers) {
  const element = `<winners-curse view="train" data="file" count="${COUNT}"></winners-curse>`;
  const host = `<!doctype html><html lang="en"><title>Host</title><script src="winners-curse.js"></script>`;
  const { origin } = await serve({ pages: { "/host.html": host + element }, headers });
  const page = await open(t, `${origin}/host.html`);
  const file = { name: "rows.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await wait_for(page, ".card", "In use");
  await press(page, `Train ${COUNT} models`);
  await press(page, "Play with this search");
  return page;
}

for (const [where, headers] of [
  ["trained in workers", undefined],
  ["where workers are forbidden", { "content-security-policy": "worker-src 'none'" }],
]) {
  test(`its views and calls give the module's figures, ${where}`, async (t) => {
    const page = await trained(t, headers);
    const element = page.locator("winners-curse");
    await wait_for(page, ".verdict", four(api.curse(20, { scores }).test));

    const announced = await element.evaluate(async (node) => {
      const heard = new Promise((resolve) => node.addEventListener("result", resolve));
      node.setAttribute("k", 70);
      return (await heard).detail;
    });
    assert.deepEqual(announced, { ...api.curse(70, { scores }), same_months: false, seed: 1 });
    assert.deepEqual(
      await element.evaluate((node) => node.curse(300, true, 7)),
      api.curse(300, { scores, same_months: true, seed: 7 }),
    );
    await assert.rejects(
      element.evaluate((node) => node.curse(401)),
      /from 1 to 400/,
    );

    await type_in(page, "Type a call", "curse(33)");
    await wait_for(page, ".verdict", "K = 33");
    await wait_for(page, ".history pre", four(api.curse(33, { scores }).validation));
    await type_in(page, "Type a call", "first_settings(400)");
    await wait_for(page, ".history .note", /… and 101 more$/);

    await press(page, /^Luck or drift/);
    await press(page, "Data of The best of 33");
    await wait_for(page, "td", four(Math.abs(api.gap_split(33, { scores }).luck)));
    await page.getByText("Who wins again?").click();
    await wait_for(page, ".verdict", `${api.bootstrap({ scores }).winners} settings`);

    await press(page, /^Choose better/);
    await wait_for(page, "figure", "K = 33");
    await press(page, "Your results");
    await press(page, /^Report card/);
    const csv = await downloaded(page, () => press(page, "Download the scores"));
    assert.deepEqual(
      csv
        .trimEnd()
        .split("\n")
        .slice(1)
        .map((line) => line.split(",").slice(0, 3).map(Number)),
      scores.trials.map(({ number, validation, test }) => [number, validation, test]),
    );
  });
}

test("a crowd of dots answers the keyboard", async (t) => {
  const page = await trained(t);
  await page.locator('.dot[tabindex="0"]').focus();
  const lowest = Math.min(...scores.trials.map((trial) => trial.validation));
  for (const [key, score] of [
    ["Home", lowest],
    ["End", scores.trials[scores.winner].validation],
  ]) {
    await page.keyboard.press(key);
    await wait_for(page, ".readout", `validation ${four(score)}`);
    const label = await page.locator(".dot:focus").getAttribute("aria-label");
    assert.ok(label.includes(`validation ${four(score)}`));
  }
  await assert_accessible(page);
});

test("in a crowd, a spot that many settings share is darker than one setting's", async (t) => {
  const page = await trained(t);
  await page.locator("winners-curse").evaluate((node, k) => node.curse(k), COUNT);
  await wait_for(page, "figcaption", `All ${COUNT} settings`);
  const paths = await page
    .locator(".crowd.drawn")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  const depths = (spots) =>
    [...new Set(spots)].map((spot) => spots.filter((other) => other === spot).length);
  const painted = depths(paths.join("").match(/M[^M]+/g));
  const shared = depths(scores.trials.map(({ validation, test }) => `${validation} ${test}`));
  assert.equal(painted.length, shared.length);
  assert.deepEqual([Math.min(...painted), Math.max(...painted)], [1, 3]);
});

test("a cancelled search of 10,000 keeps its models, and outlives a second that trains none", async (t) => {
  const page = await open(t, "#view=train&data=file&count=10000");
  const file = { name: "rows.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await wait_for(page, ".card", "In use");
  // Pressed from within the page, or a machine with many cores would finish first.
  await page.locator(".view").evaluate((view, enough) => {
    const watcher = new MutationObserver(() => {
      const task = view.querySelector(".task");
      if (!(Number.parseInt(task?.textContent.replace(",", ""), 10) >= enough)) return;
      watcher.disconnect();
      task.querySelector("button").click();
    });
    watcher.observe(view, { subtree: true, characterData: true });
  }, COUNT);
  await press(page, "Train 10,000 models");
  const note = await wait_for(page, ".note", "of 10,000 before you cancelled");

  const release = await hold(page, "score");
  await press(page, "Train 10,000 models");
  await press(page, "Cancel");
  await page.locator(".task").waitFor({ state: "detached" });
  await release();
  assert.equal(await wait_for(page, ".note", "before you cancelled"), note);

  const [, count, skipped] = /table=file-(\d+)-0-?([\d.]*)/.exec(page.url());
  const kept = await api.search(await api.read_dataset(text, { label: "label" }), {
    count: Number(count),
    skip: skipped ? skipped.split(".").map(Number) : [],
  });
  assert.ok(note.startsWith(`Trained ${kept.trials.length.toLocaleString("en")} models`));
  await press(page, "Play with this search");
  await wait_for(page, ".verdict", four(api.curse(20, { scores: kept }).test));
});
