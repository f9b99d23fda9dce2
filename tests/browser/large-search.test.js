// A search too large to analyse on the main thread, and too crowded to draw dot by dot.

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
  workers_end,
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
  ["in a worker", undefined],
  ["where workers are forbidden", { "content-security-policy": "worker-src 'none'" }],
]) {
  test(`its views and calls give the module's figures, ${where}`, async (t) => {
    const page = await trained(t, headers);
    const element = page.locator("winners-curse");
    await wait_for(page, ".verdict", four(api.curse(20, { scores }).test));
    assert.equal(page.workers().length > 0, !headers);

    const announced = await element.evaluate(async (node) => {
      const heard = new Promise((resolve) => node.addEventListener("result", resolve));
      for (const k of [50, 60, 70]) await node.setAttribute("k", k);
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
    await wait_for(page, ".verdict", "With K = 33");
    await wait_for(page, ".history pre", four(api.curse(33, { scores }).validation));
    await type_in(page, "Type a call", "first_settings(400)");
    await wait_for(page, ".history pre", /… and 101 more$/);

    await press(page, /^Luck or drift/);
    const { luck } = api.gap_split(33, { scores });
    await press(page, "Data of The gap at K = 33");
    await wait_for(page, "td", four(luck));
    await page.getByText("Who wins again?").click();
    await wait_for(page, ".verdict", `${api.bootstrap({ scores }).winners} settings`);

    await press(page, /^Choose better/);
    await wait_for(page, ".verdict", "K = 33");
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

test("a crowd of dots answers the keyboard, and removing the element ends the worker", async (t) => {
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

  await page.locator("winners-curse").evaluate((node) => node.curse(5));
  // Sooner than the analyst's would end by itself.
  const closed = workers_end(page, 5000);
  await page.locator("winners-curse").evaluate((node) => node.remove());
  await closed;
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

test("Play's plots and sentence agree at every moment, however fast the controls move", async (t) => {
  const page = await trained(t);
  await wait_for(page, ".verdict", "With K = 20");
  const seen = await page.locator("winners-curse").evaluate(async (node) => {
    const text_of = (selector) => node.shadowRoot.querySelector(selector)?.textContent ?? "";
    const seen = [];
    const look = () => {
      const [, plotted] = /One draw of (\d+)/.exec(text_of("figcaption")) ?? [];
      if (plotted) seen.push([plotted, /K = (\d+)/.exec(text_of(".verdict"))[1]]);
    };
    new MutationObserver(look).observe(node.shadowRoot, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    const pause = () => new Promise((resolve) => setTimeout(resolve, 4));
    for (let k = 100; k < 400; k += 3) await pause(node.setAttribute("k", k));

    node.setAttribute("view", "audit");
    node.setAttribute("k", 7);
    await new Promise((resolve) =>
      node.addEventListener("result", ({ detail }) => detail.k === 7 && resolve()),
    );
    node.setAttribute("view", "play");
    while (seen.at(-1)?.[0] !== "7") await pause();
    return seen;
  });
  assert.deepEqual(
    seen.filter(([plotted, said]) => plotted !== said),
    [],
  );
});

test("a pending curse() outlives a move of the element or a change of its search", async (t) => {
  const element = (await trained(t)).locator("winners-curse");
  const interrupted = (how) =>
    element.evaluate(async (node, how) => {
      const result = node.curse(150).catch((error) => error.message);
      await new Promise((resolve) => {
        // Once the call has been handed to the worker.
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message, ...rest) {
          postMessage.call(this, message, ...rest);
          if (JSON.stringify(message.argumentList?.[2]?.value)?.startsWith("[150,{")) resolve();
        };
      });
      if (how === "move") document.body.append(node);
      if (how === "remove") node.remove();
      if (how === "switch") node.setAttribute("table", "stored");
      const outcome = await result;
      document.body.append(node);
      return outcome;
    }, how);
  assert.deepEqual(await interrupted("move"), api.curse(150, { scores }));
  assert.equal(await interrupted("remove"), "The search was put away before the answer came.");
  assert.deepEqual(await interrupted("switch"), api.curse(150));
});

test("after its worker crashes, the next change starts another", async (t) => {
  const page = await trained(t);
  const element = page.locator("winners-curse");
  await wait_for(page, ".overview", "K");
  // The element reports the crash to its host, which is no fault here.
  await page.evaluate(() => addEventListener("error", (event) => event.preventDefault()));
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => reportError(new Error("out of luck"));
  });
  await element.evaluate((node) => node.setAttribute("same-months", ""));
  await wait_for(page, ".problem", /A worker stopped: .*out of luck/);
  await element.evaluate((node) => node.setAttribute("k", 12));
  await wait_for(page, ".verdict", four(api.curse(12, { scores, same_months: true }).validation));
});

test("the sign of work stands where an awaited result will, and stays in sight", async (t) => {
  const page = await trained(t);
  await wait_for(page, ".overview", "K");
  await page.setViewportSize({ width: 360, height: 500 });
  const release = await hold(page, "analyse");
  for (const [view, boxes] of [
    [/^Luck or drift/, 2],
    [/^Choose better/, 1],
    [/^Report card/, 1],
  ]) {
    await press(page, view);
    assert.deepEqual(await page.locator(".empty").allInnerTexts(), Array(boxes).fill("Working…"));
    await page.evaluate(() => scrollTo(0, 0));
    const sign = await page.locator(".view > .working").boundingBox();
    assert.ok(sign.y > 0 && sign.y + sign.height < 500, `the sign is at ${sign.y}`);
  }
  await release();
  await page.locator("dl").waitFor();
  await page.locator(".working").first().waitFor({ state: "detached" });
});

test("while another way is awaited, Choose better marks the last way on its own curve", async (t) => {
  const page = await trained(t);
  await page.locator("winners-curse").evaluate((node) => node.setAttribute("way", "one_window"));
  await press(page, /^Choose better/);
  await page.locator(".callout").waitFor();
  await page.locator(".task, .working").first().waitFor({ state: "detached" });
  const shown = () =>
    page.locator(".view").evaluate((view) => {
      const spot = view.querySelector(".spot");
      const centre = new DOMPoint(spot.cx.baseVal.value, spot.cy.baseVal.value);
      return {
        said: view.querySelector(".verdict").textContent.split(":")[0],
        curve: view.querySelector(".mark-label.test").textContent,
        is_on_curve: view.querySelector(".test .line").isPointInStroke(centre),
      };
    });
  const release = await hold(page, "analyse");
  await page.getByRole("radio", { name: "The reverse" }).check();
  await page.locator(".working").waitFor();
  assert.deepEqual(await shown(), { said: "One window", curve: "one window", is_on_curve: true });
  await release();
  await wait_for(page, ".verdict", "The reverse");
  assert.deepEqual(await shown(), { said: "The reverse", curve: "the reverse", is_on_curve: true });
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
