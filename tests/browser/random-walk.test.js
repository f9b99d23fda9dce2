// Walks at random through screens, controls, Back and reload. A plain tally of what the owner did
// says what each record must show, wherever the walk has been in between.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { class_code } from "../../dist/index.js";
import { open, press, wait_for } from "./support/browser.js";
import { attempt, go } from "./support/work.js";

const START = "#view=class&data=market&class_word=maple&class_tries=2&count=2&lock=true";
const RULES = { word: "maple", data: "market", tries: 2 };
const METRICS = ["default", "log_loss"];
const MOST_TRIES = 4;
const STEPS = 70;

const one_of = (choices, number) => choices[number % choices.length];

// The teacher's class is reached with none of its rules, which the tab must therefore remember.
const to_class = (page) => go(page, { view: "class", activity: "game", class_step: "collect" });
const to_train = (page, mode, metric) =>
  go(page, { view: "train", mode, data: "market", metric, lock: true });

const OWNER = {
  async try_by_hand(page, tally, number) {
    const metric = one_of(METRICS, number);
    const round = tally[metric];
    if (round.tries === MOST_TRIES) return;
    await to_train(page, "one", metric);
    await attempt(page, round.tries, ++round.tries);
    round.is_open = number % 3 === 0;
    if (!round.is_open) return;
    await press(page, "Commit and look");
    tally.looks++;
  },
  async search(page, tally, number) {
    await to_train(page, "search", "default");
    await go(page, { search_seed: ++tally.searches });
    await press(page, "Train 2 models");
    await page.waitForURL(new RegExp(`locked=market-2-${tally.searches}(&|$)`));
    await page.locator(".dot").nth(1).waitFor();
    await wait_for(page, ".verdict", "You have picked");
    await page.locator(`[data-dot="${number % 2}"]`).press("Enter");
    await press(page, "Commit and look");
    tally.picks[tally.searches] = number % 2;
    tally.looks++;
  },
  async paste_a_code(page, tally) {
    await to_class(page);
    const box = page.getByRole("textbox", { name: "Paste the codes" });
    const code = class_code({ name: `S${++tally.codes}`, setting: {}, tries: 1 }, RULES);
    await box.fill(`${await box.inputValue()}\n${code}`);
  },
};

const back = (page, steps) =>
  page.evaluate((steps) => {
    const { index } = navigation.currentEntry;
    const to = navigation.entries()[Math.max(0, index - steps)];
    return navigation.traverseTo(to.key).finished.then(() => {});
  }, steps);

const WANDERING = {
  back: (page) => back(page, 1),
  far_back: (page, number) => back(page, 2 + (number % 12)),
  reload: (page) => page.reload(),
  screen: (page, number) =>
    go(page, { view: one_of(["play", "report", "train", "class"], number) }),
  unlocked_link: (page, number) =>
    go(page, { view: "train", mode: one_of(["one", "search"], number), lock: false }),
  async train_data(page, number) {
    await go(page, { view: "train" });
    await page.getByLabel(one_of(["Elec2", "Your file"], number), { exact: true }).check();
  },
  async play_data(page, number) {
    await go(page, { view: "play" });
    await page
      .getByLabel("Data", { exact: true })
      .selectOption(one_of(["stored", "ilpd-200-0"], number));
  },
  async homework_word(page, number) {
    await go(page, { view: "class", activity: "homework" });
    const field = page.getByLabel("A word for this class, which");
    await field.fill(`word ${number}`);
    await field.press("Enter");
  },
};

async function assert_shown(page, tally) {
  for (const metric of METRICS) {
    await to_train(page, "one", metric);
    const { tries, is_open } = tally[metric];
    await wait_for(page, ".note", `so far: ${tally.looks}.`);
    if (tries === 0) await page.locator(".empty").waitFor();
    else assert.equal(/On test/.test(await wait_for(page, ".verdict", `K = ${tries},`)), is_open);
  }
  await to_class(page);
  await wait_for(page, "[role=status]", new RegExp(`^${tally.codes} good codes?\\.$`));
  if (tally.searches === 0) return;
  await go(page, { view: "report" });
  for (const [seed, pick] of Object.entries(tally.picks)) {
    await page
      .getByLabel("The card of")
      .selectOption({ label: `Simulated market, search of 2, seed ${seed}` });
    await wait_for(
      page,
      "dl",
      new RegExp(`search${seed}K.*test${tally.looks}Your picksetting ${pick}:`),
    );
  }
}

const saved_records = (page) =>
  page.evaluate(() =>
    Object.entries(sessionStorage)
      .filter(([key]) => /\/1\/(work|class)/.test(key))
      .sort(),
  );

for (const seed of [1, 2]) {
  test(`no record changes but by its owner's action: walk ${seed}`, async (t) => {
    const page = await open(t, START);
    const tally = { looks: 0, searches: 0, codes: 0, picks: {} };
    for (const metric of METRICS) tally[metric] = { tries: 0, is_open: false };
    for (const first of ["paste_a_code", "try_by_hand"]) await OWNER[first](page, tally, 1);
    const moves = [...Object.keys(OWNER), ...Object.keys(WANDERING)];
    const steps = fc.sample(fc.noBias(fc.tuple(fc.constantFrom(...moves), fc.nat(99))), {
      seed,
      numRuns: STEPS,
    });
    for (const [at, [move, number]] of steps.entries()) {
      const before = await saved_records(page);
      if (move in OWNER) await OWNER[move](page, tally, number);
      else {
        await WANDERING[move](page, number);
        await page.locator(".view").waitFor();
        await page.locator(".loading").first().waitFor({ state: "detached" });
        assert.deepEqual(await saved_records(page), before, `step ${at}, ${move}`);
      }
      if (at % 14 === 13) await assert_shown(page, tally);
    }
  });
}
