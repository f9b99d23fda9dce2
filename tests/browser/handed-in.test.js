// Links that students hand in and teachers bookmark. They are a stored format, so each is spelt out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { learning_curve, search, simulate_market } from "../../dist/index.js";
import { csv, shop } from "../api/support/tables.js";
import { open, wait_for } from "./support/browser.js";
import { go } from "./support/work.js";

const four = (value) => value.toFixed(4);

async function assert_card(page, link, texts) {
  const card = await wait_for(page, "dl", "Your pick");
  for (const text of texts) assert.ok(card.includes(text), `${text} is not in ${card}`);
  const written = await page.getByRole("link", { name: "Recompute" }).getAttribute("href");
  const values = (hash) => Object.fromEntries(new URLSearchParams(hash.slice(1)));
  assert.deepEqual(values(new URL(written).hash), values(link));
}

test("the link of a card of tuning by hand", async (t) => {
  const link =
    "#figure=report&card=tune&tried=market,0.1_31_none_20_0_25,0.3_8_3_50_1_10&tried_pick=1&opened=2&looks=3&student=Zo%C3%AB";
  const setting = {
    learning_rate: 0.3,
    max_leaf_nodes: 8,
    max_depth: 3,
    min_samples_leaf: 50,
    l2_regularization: 1,
    max_iter: 10,
  };
  const pick = (await learning_curve(simulate_market(), setting)).at(-1);
  const values = Object.entries(setting).map((pair) => pair.join("="));
  const texts = ["Zoë", `try 2: ${values.join(", ")}`, four(pick.validation), four(pick.test)];
  await assert_card(await open(t, link), link, texts);
});

test("the link of a card of a search", async (t) => {
  const link = "#figure=report&table=market-3-7&pick=1&looks=1&student=Ada";
  const { trials } = await search(simulate_market(), { count: 3, seed: 7 });
  const pick = trials.find(({ number }) => number === 1);
  await assert_card(await open(t, link), link, ["Ada", four(pick.validation), four(pick.test)]);
});

test("the bookmark of a class", async (t) => {
  const page = await open(
    t,
    "#figure=class&class_word=Maple+7&class_step=collect&codes=WC1-Zo%C3%AB-O%2527Brien%252DSmith-5KYZ13FKAHTC,WC1-%E6%9D%8E-%E6%98%8E-3Z0P13FKA2GT",
  );
  assert.equal(await wait_for(page, "[role=status]", "good code"), "2 good codes.");
});

test("the link of a card of somebody's own file, scored by AUC", async (t) => {
  const link =
    "#figure=report&metric=roc_auc&looks=1&student=Ada&tried=file,0.1_31_none_20_0_10&tried_pick=0&tried_file=%5B%22shop.csv%22,%221b3a0f59%22,%7B%22label%22%3A%22bought%22%7D%5D&opened=1&card=tune";
  const page = await open(t, link);
  const buffer = Buffer.from(csv(shop(200)));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "shop.csv", mimeType: "text/csv", buffer });
  await assert_card(page, link, ["Ada", "AUC", "0.7963", "0.8662"]);
});

test("the bookmark of a student in a class", async (t) => {
  const page = await open(
    t,
    "#figure=class&data=market&student=Ada&class_word=maple&class_tries=2&class_step=play&tried=market,0.2_48_12_150_0_300&opened=1&card=tune",
  );
  assert.equal(await page.locator(".class-code").innerText(), "WC1-Ada-6VC618NSTVMT");
});

test("a class's bookmark keeps its data when Train takes another", async (t) => {
  const page = await open(
    t,
    "#view=class&data=market&class_word=maple&class_tries=2&class_step=collect&codes=WC1-L%C3%AA-Anh-4QM028NSY1X5",
  );
  await wait_for(page, "[role=status]", "1 good code.");
  await go(page, { view: "train" });
  await page.getByLabel("Your file").check();
  await go(page, { view: "class" });
  await wait_for(page, "[role=status]", "1 good code.");
});
