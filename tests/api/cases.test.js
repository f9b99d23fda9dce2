// Runs the cases of tests/cases and tests/layouts. The README of the first explains their rules.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { command } from "./support/command.js";
import { assert_close, in_project } from "./support/common.js";

const RULES = new Set(
  "kind run refused answer says never_says expect within same_as keys".split(" "),
);

const pattern = (text) => new RegExp(text.replace("(?i)", ""), text.startsWith("(?i)") ? "i" : "");
const at = (value, path) => path.split(".").reduce((part, key) => part?.[key], value);

async function output_of(words) {
  const { status, stdout, stderr } = await command(...words);
  assert.equal(status, 0, stderr);
  return stdout;
}

const result_of = async (words) => JSON.parse(await output_of([...words, "--json"]));

async function assert_stops(words, message) {
  const { status, stderr } = await command(...words);
  assert.equal(status, 2, "the command should stop with a question or a refusal");
  assert.match(stderr, message);
}

async function check_report(words, { says, never_says }) {
  const report = await output_of(words);
  if (says) assert.match(report, pattern(says));
  if (never_says) assert.doesNotMatch(report, pattern(never_says));
}

async function check_result(words, { run, expect = {}, within = {}, same_as, keys }) {
  const result = await result_of(words);
  for (const [path, value] of Object.entries(expect)) {
    assert_close(at(result, path), value, 1e-9, path);
  }
  for (const [path, [low, high]] of Object.entries(within)) {
    const value = at(result, path);
    assert.ok(typeof value === "number" && value >= low && value <= high, `${path} is ${value}`);
  }
  if (!same_as) return;
  const clean = await result_of(run.with(1, same_as));
  for (const path of keys) {
    assert.ok(at(clean, path) != null, `the clean file gives no ${path}`);
    assert_close(at(result, path), at(clean, path), 1e-9, path);
  }
}

async function check(rules) {
  for (const name of Object.keys(rules)) assert.ok(RULES.has(name), `${name} is no rule`);
  if (rules.refused) return assert_stops(rules.run, pattern(rules.refused));
  if (rules.answer) await assert_stops(rules.run, / --[a-z]/);
  const words = [...rules.run, ...(rules.answer ?? [])];
  const reads_report = rules.says ?? rules.never_says;
  const reads_result = rules.expect ?? rules.within ?? rules.same_as;
  assert.ok(reads_report || reads_result, "the case has nothing to check");
  if (reads_report) await check_report(words, rules);
  if (reads_result) await check_result(words, rules);
}

for (const folder of ["cases", "layouts"]) {
  const path = in_project(`tests/${folder}`);
  for (const list of readdirSync(path).filter((name) => name.endsWith(".cases.json"))) {
    for (const rules of JSON.parse(readFileSync(`${path}/${list}`, "utf8"))) {
      test(`${folder}, ${rules.run[0]}, ${rules.kind}: ${rules.run[1]}`, () => {
        process.chdir(path);
        return check(rules);
      });
    }
  }
}
