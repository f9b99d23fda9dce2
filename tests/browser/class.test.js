// The class game and the homework, as a teacher and their students go through them.

import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import {
  class_code,
  dealt_settings,
  homework_key,
  learning_curve,
  simulate_market,
} from "../../dist/index.js";
import { needs } from "../api/support/common.js";
import {
  assert_accessible,
  downloaded,
  open,
  press,
  type_in,
  wait_for,
} from "./support/browser.js";

const RULES = { word: "maple", data: "market", tries: 2 };
const four = (value) => value.toFixed(4);
const scored = async (setting) => (await learning_curve(simulate_market(), setting)).at(-1);
const names_on = (page) => page.locator(".board bdi").allInnerTexts();
const href = (page, name) => page.getByRole("link", { name }).getAttribute("href");

test("from the teacher's link, through a student's code, to the opened test", async (t) => {
  const teacher = await open(t, "#figure=class&data=market");
  await type_in(teacher, "A word for this class", "maple");
  await teacher.getByLabel("Tries each").selectOption("2");

  const student = await open(t, await href(teacher, "Try it as a student"));
  await type_in(student, "Your name", "Ada Lovelace");
  await press(student, "Try a random one");
  await wait_for(student, ".verdict", "With K = 1,");
  await student.goBack();
  await press(student, "Try a random one");
  await wait_for(student, ".verdict", "With K = 2,");
  await student.reload();
  await wait_for(student, "[role=status]", "0 tries left");
  await student.locator('[data-dot="1"]').click();
  await press(student, "Commit to try 2");
  const code = await student.locator(".class-code").innerText();
  const pick = dealt_settings("Ada Lovelace", RULES)[1];
  assert.ok(!(await student.locator(".app").innerHTML()).includes(four((await scored(pick)).test)));
  await assert_accessible(student);

  const entries = [
    { name: "Ada Lovelace", setting: pick },
    { name: "=1+1", setting: { max_iter: 25, learning_rate: 0.01 } },
    { name: "<i>李</i>", setting: { max_iter: 50, max_depth: 3 } },
  ];
  const code_of = (entry, rules = RULES) => class_code({ ...entry, tries: 2 }, rules);
  const chat = [
    `[10:02] ada: here it is, ${code}!`,
    ...entries.map((entry) => code_of(entry)),
    code_of({ name: "Cut", setting: pick }).slice(0, -1),
    code_of({ name: "Lost", setting: pick }, { ...RULES, word: "oak" }),
  ];
  await press(teacher, "Collect the codes");
  await teacher.getByRole("textbox", { name: "Paste the codes" }).fill(chat.join("\n"));
  await wait_for(teacher, "[role=status]", "3 good codes, and 3 left out");
  assert.match(
    await teacher.locator(".refusals").innerText(),
    /Ada Lovelace is there more than once.*Cut is damaged.*Lost is for another class/s,
  );

  for (const entry of entries) Object.assign(entry, await scored(entry.setting));
  const ranked = (part) => entries.toSorted((a, b) => b[part] - a[part]);
  const order = (part) => ranked(part).map(({ name }) => name);
  await press(teacher, "Judge the class");
  await wait_for(teacher, ".verdict", "3 students tried 6 settings");
  assert.deepEqual(await names_on(teacher), order("validation"));
  assert.ok(!(await teacher.locator(".app").innerHTML()).includes(four(entries[0].test)));
  await press(teacher, "Open the test");
  await teacher.reload();
  await wait_for(teacher, ".verdict", four(ranked("validation")[0].test));
  assert.deepEqual(await names_on(teacher), order("test"));
  await assert_accessible(teacher);

  const text = await downloaded(teacher, () => press(teacher, "Download as CSV"));
  assert.deepEqual(
    Papa.parse(text.trim(), { header: true }).data.map((row) => [row.name, Number(row.test)]),
    ranked("validation").map((entry) => [entry.name.replace(/^=/, "'="), entry.test]),
  );
  await teacher.goBack();
  await wait_for(teacher, "h3", "On validation");
});

test("a simulated class fills the board, whose rows travel when the test opens", async (t) => {
  const page = await open(t, "#figure=class&data=market&class_tries=1");
  await press(page, "Simulate a class");
  await wait_for(page, ".verdict", "30 students tried 30 settings");
  const places = () =>
    page.locator(".board").evaluate((board) => {
      for (const animation of board.getAnimations({ subtree: true })) {
        animation.pause();
        animation.currentTime = 0;
      }
      const place = (row) => [
        row.children[1].textContent,
        Math.round(row.getBoundingClientRect().y - board.getBoundingClientRect().y),
      ];
      return Object.fromEntries([...board.children].map(place));
    });
  const [before, order] = [await places(), await names_on(page)];
  // Stopped, so that however slow the machine is, the rows are caught as they set off.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await press(page, "Open the test");
  await wait_for(page, "h3", "On the test");
  assert.notDeepEqual(await names_on(page), order);
  const after = await places();
  for (const name of order) assert.ok(Math.abs(after[name] - before[name]) <= 1, name);
});

test("each homework link shows the key's answers", needs("electricity.csv"), async (t) => {
  const [{ lesson_one: one, lesson_two: two }] = await homework_key(["Ada"], { word: "maple" });
  const sheet = await open(t, "#figure=homework&class_word=maple");
  await type_in(sheet, "Your name", "ada");
  const follow = async (name) => open(t, await href(sheet, name));
  const shows = async (page, part, texts) => {
    for (const text of texts) await wait_for(page, part, text);
    await page.close();
  };
  const pair = ({ validation, test }) => [four(validation), four(test)];
  await shows(await follow("Keep the best"), ".verdict", pair(one.by_time));
  await shows(await follow("same months"), ".verdict", pair(one.same_months));
  const search = await follow("Search 20 settings");
  await press(search, "Train 20 models");
  await press(search, "Commit and look");
  await shows(search, "dl", ["ada", ...pair(one.card.winner)]);
  for (const [name, { winner, best_by_luck }] of [
    ["oil prices", two.brent],
    ["real signal", two.simulated],
  ]) {
    const texts = [winner.validation, best_by_luck, winner.holdout].map((x) => x.toFixed(3));
    const study = await follow(name);
    await press(study, "Open the holdout");
    await shows(study, ".view", texts);
  }
});
