import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import {
  CLASS_STOPS,
  class_code,
  curse,
  DEFAULT_TREES,
  dealt_settings,
  homework,
  judge_class,
  learning_curve,
  read_class_codes,
  simulate_class,
  simulate_market,
} from "../../dist/index.js";
import { assert_refused, command_json, needs, run_command } from "./support/common.js";

const RULES = { word: "maple", data: "market", tries: 10 };
const ADA = { name: "Ada Lovelace", setting: { ...DEFAULT_TREES }, tries: 7 };
const CODE = class_code(ADA, RULES);
const SEEDED = { seed: 1, numRuns: 300 };

const settings = fc.record(
  Object.fromEntries(
    Object.entries(CLASS_STOPS).map(([name, stops]) => [name, fc.constantFrom(...stops)]),
  ),
  { noNullPrototype: true },
);
const faults = (text) =>
  read_class_codes(text, RULES).refused.map(({ name, fault }) => [name, fault]);

test("codes and seeds of version 1 stay as they are", () => {
  // Worked out in Python from the format in docs/teaching.md.
  assert.equal(CODE, "WC1-Ada-Lovelace-4QM372R4JERY");
  assert.equal(homework("Ada Lovelace", "maple").seed, 870947);
});

test("any name and any allowed setting come back from a code amid other text", () => {
  const names = fc.oneof(
    fc.constantFrom("=1+1", "<b>x</b>", "O’Brien-Smith", "李明", "🦊", "50% off", "WC1 x", "अर्जुन"),
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 }).map((text) => `a${text}`),
  );
  fc.assert(
    fc.property(names, settings, fc.integer({ min: 1, max: 10 }), (given, setting, tries) => {
      const { name } = homework(given);
      const code = class_code({ name, setting, tries }, RULES);
      assert.match(code, /^[\p{L}\p{M}\p{N}%-]+$/u);
      assert.deepEqual(read_class_codes(`10:02 me: "${code}", thanks`, RULES), {
        entries: [{ name, setting, tries }],
        refused: [],
      });
    }),
    SEEDED,
  );
});

test("a code survives what chat and mail programs do to it", () => {
  const other = class_code({ ...ADA, name: "José" }, RULES);
  for (const change of [
    (text) => text.toLowerCase(),
    (text) => text.toUpperCase(),
    (text) => text.normalize("NFD"),
    (text) => text.replaceAll("-", "–"),
    (text) => text.replaceAll("-", "\\-"),
    (text) => text.replaceAll("-", "-\u200b"),
    (text) => text.replaceAll("-", "-\r\n> "),
    (text) => text.replace(/\S+/g, "**_`$&`_**."),
    (text) => text.replace(/\S+/g, "我的是$&谢谢").replace(" ", ""),
    (text) => text.replace(" ", ""),
    (text) => text.replace(/0/g, "O"),
  ]) {
    const { entries, refused } = read_class_codes(change(`${CODE} ${other}`), RULES);
    assert.deepEqual(refused, [], String(change));
    assert.deepEqual(
      entries.map(({ name, setting }) => [name.toLowerCase(), setting]),
      ["ada lovelace", "josé"].map((name) => [name, ADA.setting]),
      String(change),
    );
  }
});

test("every changed or lost character is noticed", () => {
  for (let at = "WC1-".length; at < CODE.length; at++) {
    if (CODE[at] === "-") continue;
    for (const other of [..."0123456789ABCDEFGHJKMNPQRSTVWXYZ", ""]) {
      if (other === CODE[at].toUpperCase()) continue;
      const damaged = CODE.slice(0, at) + other + CODE.slice(at + 1);
      assert.equal(faults(damaged)[0]?.[1], "damaged", damaged);
    }
  }
});

test("a bad code is named with its fault, and the rest still count", () => {
  const of = (name, changes = {}, rules = {}) =>
    class_code({ ...ADA, name, ...changes }, { ...RULES, ...rules });
  const text = [
    of("Cut").slice(0, -3),
    CODE,
    CODE,
    of("ada lovelace", { setting: { max_iter: 50 } }),
    of("Word", {}, { word: "oak" }),
    of("Data", {}, { data: "elec2" }),
    of("Tries", {}, { tries: 20 }),
    of("Later").replace("WC1", "WC2"),
    of("Good", {}, { word: " Maple " }),
  ].join("\n");
  assert.deepEqual(faults(text), [
    ["Cut", "damaged"],
    ["Ada Lovelace", "repeated"],
    ["ada lovelace", "second"],
    ["Word", "other_class"],
    ["Data", "other_class"],
    ["Tries", "other_class"],
    ["Later", "other_version"],
  ]);
  assert.deepEqual(read_class_codes(text, RULES).entries, [ADA, { ...ADA, name: "Good" }]);
});

test("a code takes only what the class allows", () => {
  assert.throws(() => class_code({ ...ADA, tries: 11 }, RULES), /from 1 to 10/);
  assert.throws(() => class_code({ ...ADA, name: " " }, RULES), /A name must be/);
  assert.throws(() => class_code({ ...ADA, setting: { max_iter: 5000 } }, RULES), /max_iter/);
});

test("each simulated student picks their best try, and the class is ranked on both parts", async () => {
  const data = simulate_market({ rows: 600 });
  const rules = { ...RULES, tries: 2 };
  const codes = await simulate_class(data, rules, { students: 3 });
  const { entries } = read_class_codes(codes.join(" "), rules);
  const result = await judge_class(data, entries);
  assert.equal(result.k, 6);
  for (const student of result.by_validation) {
    const tried = [];
    for (const setting of dealt_settings(student.name, rules))
      tried.push((await learning_curve(data, setting)).at(-1));
    const best = tried[1].validation > tried[0].validation ? tried[1] : tried[0];
    assert.deepEqual([student.validation, student.test], [best.validation, best.test]);
  }
  for (const part of ["validation", "test"]) {
    const scores = result[`by_${part}`].map((student) => student[part]);
    assert.deepEqual(
      scores,
      scores.toSorted((a, b) => b - a),
    );
  }
});

test("a seed follows the name and the word, but not how they are typed", () => {
  const { seed } = homework("José O'Neil", "Fall 1");
  assert.equal(homework(" jose  o’neil", "fall1").seed, seed);
  assert.notEqual(homework("José O'Neal", "Fall 1").seed, seed);
  assert.notEqual(homework("José O'Neil", "Fall 2").seed, seed);
});

test("the key repeats what the other commands give", needs("electricity.csv"), () => {
  const [key] = command_json("homework", "Ada", "--word", "maple", "--lesson", "1");
  const { k, seed } = homework("Ada", "maple");
  assert.deepEqual(key.lesson_one.same_months, curse(k, true, seed));
  const { by_time, same_months, blind } = key.lesson_one;
  assert.deepEqual(blind, { by_time: curse(1, false, seed), same_months: curse(1, true, seed) });
  // The question takes it for granted that the gap grows far less on the same months.
  assert.ok(same_months.gap - blind.same_months.gap < (by_time.gap - blind.by_time.gap) / 2);
  assert.deepEqual([key.lesson_one.card.k, key.lesson_two], [20, undefined]);
});

test("the key of lesson two names each student", needs("brent-daily.csv"), () => {
  const { stdout } = run_command("homework", "Ada", "Bo", "--lesson", "2");
  assert.match(stdout, /^Ada, seed \d+\n {2}2\.1 {2}Brent: best 0\.5.*\n.*\n\nBo, seed/);
  assert_refused(["homework"], /at least one name/);
});

test("a code that gained spaces or lost its start counts, or else is listed", () => {
  const read = (text) => read_class_codes(`10:02 me: ${text} thanks`, RULES);
  for (let at = 1; at < CODE.length; at++) {
    const { entries, refused } = read(`${CODE.slice(0, at)} ${CODE.slice(at)}`);
    assert.deepEqual(
      [entries.map((entry) => entry.setting), refused],
      [[ADA.setting], []],
      `${at}`,
    );
  }
  assert.deepEqual(read(CODE.replaceAll("-", " - ")).entries, [ADA]);
  for (let lost = 1; lost <= CODE.length - 12; lost++) {
    const { entries, refused } = read(CODE.slice(lost));
    assert.deepEqual([entries, refused.length], lost <= "WC1-".length ? [[ADA], 0] : [[], 1]);
  }
  const chat = "see 123e4567-e89b-12d3-a456-426614174000, a well-acknowledged id";
  assert.deepEqual(read(chat), { entries: [], refused: [] });
});

test("names that differ by an accent are two students, but not those that differ by case", () => {
  const codes = "WC1-Lê-Anh-4QM028NSY1X5 WC1-Lê-Ánh-4QM028NSY1X5 WC1-LÊ-ÁNH-4QM028NSY1X5";
  const { entries, refused } = read_class_codes(codes, { ...RULES, tries: 2 });
  assert.deepEqual(
    entries.map(({ name }) => name),
    ["Lê Anh", "Lê Ánh"],
  );
  assert.deepEqual(
    refused.map(({ fault }) => fault),
    ["repeated"],
  );
});
