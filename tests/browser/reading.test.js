// What the reader does while a file is still being read, and messages that a file outdates.

import assert from "node:assert/strict";
import { test } from "node:test";
import { simulate_returns } from "../../dist/index.js";
import { csv, shop } from "../api/support/tables.js";
import { hold, open, press, wait_for } from "./support/browser.js";

const TRAIN = "#view=train&data=file&count=3";
const SHOP = csv(shop(200));

const give = (page, name, text = SHOP) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

const problems = (page) => page.locator(".problem").allInnerTexts();

for (const [mode, button, title] of [
  ["search", "Train 3 models", "Your search"],
  ["one", "Train this setting", "Your tries"],
]) {
  test(`${button}, pressed while a file is read, trains on that file`, async (t) => {
    const page = await open(t, `${TRAIN}&mode=${mode}`);
    for (const [name, rows] of Object.entries({ "first.csv": 200, "second.csv": 210 })) {
      const release = await hold(page, "describe_file");
      await give(page, name, csv(shop(rows)));
      await press(page, button);
      assert.deepEqual(await problems(page), []);
      await release();
      await wait_for(page, ".card", `In use: ${name}`);
      await wait_for(page, "figure", `${title} on ${name}`);
      await page.locator(".task").first().waitFor({ state: "detached" });
    }
  });
}

test("a search that waits for a file can be cancelled, and never falls back on the last file", async (t) => {
  const page = await open(t, TRAIN);
  await give(page, "good.csv");
  await wait_for(page, ".card", "In use");
  const release = await hold(page, "describe_file");
  await give(page, "bad.csv", "a,b\n");
  await press(page, "Train 3 models");
  await page.getByRole("button", { name: "Cancel" }).last().click();
  assert.equal(await page.locator(".task").count(), 1);
  await press(page, "Train 3 models");
  await release();
  await wait_for(page, ".problem", "no rows below its header");
  await wait_for(page, ".problem", "Nothing was trained");
  assert.equal(await page.locator(".dot").count(), 0);
});

test("the wait for a file is named, and is no part of the time left", async (t) => {
  const page = await open(t, "#view=train&data=file&count=10000");
  await page.clock.install();
  const release = await hold(page, "describe_file");
  await give(page, "shop.csv");
  await press(page, "Train 10,000 models");
  const stages = await page.locator(".task span").allInnerTexts();
  assert.deepEqual(stages, ["Reading the file…", "Waiting for the file…"]);
  await page.clock.fastForward("20:00:00");
  await release();
  // The time left needs half a second of work to go by, which a quick machine may not take.
  await page.locator(".task progress[value]").waitFor();
  await page.clock.fastForward(1000);
  const [, amount, unit] = /about (\d+) (\w+) left/.exec(await wait_for(page, ".task", "left"));
  // Twenty hours for even half of the models would leave 1,200 minutes.
  assert.ok(unit === "s" || amount < 1200, `${amount} ${unit}`);
});

test("a request for a file goes once there is one, or none is needed", async (t) => {
  const page = await open(t, TRAIN);
  const refused = async () => {
    await press(page, "Train 3 models");
    await wait_for(page, ".problem", "Pick a file first");
  };
  await refused();
  await page.getByRole("radio", { name: "Simulated market" }).check();
  assert.deepEqual(await problems(page), []);
  await page.getByRole("radio", { name: "Your file" }).check();
  await refused();
  await give(page, "shop.csv");
  await wait_for(page, ".card", "In use");
  assert.deepEqual(await problems(page), []);
});

test("a link's search on a file is trained once the file is picked again", async (t) => {
  const page = await open(t, "#table=file-4-0");
  await wait_for(page, ".problem", "Pick a file first");
  await give(page, "shop.csv");
  await wait_for(page, ".banner", "4 settings on shop.csv");
  assert.deepEqual(await problems(page), []);
});

const PRICES = `close\n${simulate_returns({ days: 1500 }).prices.join("\n")}`;
const LOG = "trial,val_accuracy\n1,0.7\n2,0.8\n3,0.75\n";

for (const [address, text, task] of [
  [TRAIN, SHOP, "describe_file"],
  ["#view=returns&prices=file", PRICES, "describe_file"],
  ["#view=audit", LOG, "judge_log"],
]) {
  test(`the last file's controls cannot drop the one being opened, at ${address}`, async (t) => {
    const page = await open(t, address);
    await give(page, "first.csv", text);
    await wait_for(page, ".view", "first.csv");
    await page.locator(".task", { hasText: "Reading" }).waitFor({ state: "detached" });
    const control = page.locator(".file-controls select").first();
    const release = await hold(page, task);
    await give(page, "second.csv", text);
    assert.equal(await control.isDisabled(), true);
    await press(page, "Cancel");
    assert.equal(await control.isDisabled(), false);
    await give(page, "third.csv", text);
    await release();
    await wait_for(page, ".view", "third.csv");
    assert.equal(await control.isDisabled(), false);
  });
}

const TWO_PRICES = PRICES.replace(/^.+$/gm, (cell, at) => (at ? `${cell},${cell}` : "close,open"));

for (const [address, text, task] of [
  [TRAIN, SHOP, "read_dataset"],
  ["#view=returns&prices=file", TWO_PRICES, "read_prices"],
]) {
  test(`a cancelled reading puts the controls back to what is in use, at ${address}`, async (t) => {
    const page = await open(t, address);
    await give(page, "first.csv", text);
    await wait_for(page, ".card, .note", /In use|first\.csv:/);
    const control = page.locator(".file-controls select").first();
    const in_use = await control.inputValue();
    await hold(page, task);
    await control.selectOption({ index: 1 });
    assert.notEqual(await control.inputValue(), in_use);
    await press(page, "Cancel");
    assert.equal(await control.inputValue(), in_use);
  });
}

for (const [address, text] of [
  [TRAIN, SHOP],
  ["#view=returns&prices=file", TWO_PRICES],
]) {
  test(`a picked file is parsed once, whatever is chosen for it, at ${address}`, async (t) => {
    const page = await open(t, address);
    const is_read = async (name) => {
      await wait_for(page, ".card, .note", name);
      await page.locator(".task", { hasText: "Reading" }).waitFor({ state: "detached" });
    };
    // The first file starts the worker, whose reads of the second are counted.
    await give(page, "first.csv", text);
    await is_read("first.csv");
    // The workers that train come and go meanwhile, and read no file.
    const in_workers = (code) =>
      Promise.all(page.workers().map((worker) => worker.evaluate(code).catch(() => [])));
    await in_workers(() => {
      const { arrayBuffer } = Blob.prototype;
      self.sizes = [];
      Blob.prototype.arrayBuffer = function () {
        self.sizes.push(this.size);
        return arrayBuffer.call(this);
      };
    });
    await give(page, "second.csv", text);
    await is_read("second.csv");
    const release = await hold(page, address === TRAIN ? "read_dataset" : "read_prices");
    await page.locator(".file-controls select").first().selectOption({ index: 1 });
    await wait_for(page, ".task", "Reading");
    await release();
    await page.locator(".task", { hasText: "Reading" }).waitFor({ state: "detached" });
    assert.deepEqual((await in_workers(() => self.sizes ?? [])).flat(), [Buffer.byteLength(text)]);
  });
}
