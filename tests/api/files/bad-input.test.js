// Files that are made to exhaust a reader or to steer a terminal.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { describe_file } from "../../../dist/index.js";
import { markdown_text, to_csv } from "../../../web/ui/export.ts";
import { command } from "../support/command.js";
import { workbook_of } from "../support/workbook.js";

test("a workbook that spans too many cells is refused before they are made", async () => {
  const table = { A1: "x", B1: "y", A2: 1, B2: 2 };
  for (const sheets of [
    [{ cells: { ...table, XFD1048576: 1 } }],
    [{ cells: { ...table, XFD2: 1, A1048576: 1 } }],
    [{ cells: { ...table, A999999999: 1 } }],
    Array(3).fill({ cells: { ...table, Z300000: 1 } }),
    [{ cells: { ...table, Z1000: 1 }, merged: Array(1000).fill("A1:Z1000") }],
  ]) {
    await assert.rejects(describe_file(workbook_of(...sheets)), /more than 20,000,000 cells/);
  }
  const styled = workbook_of({ cells: { ...table, XFD9000: null }, merged: ["C1:XFD1048576"] });
  assert.deepEqual((await describe_file(styled)).columns, ["x", "y"]);
});

test("JSON may nest 100 levels deep, and brackets in a text are no levels", async () => {
  const nested = (depth) => `[{"x":1,"y":${"[".repeat(depth - 2)}${"]".repeat(depth - 2)}}]`;
  assert.equal((await describe_file(nested(100))).rows, 1);
  for (const text of [nested(101), nested(200_000), '{"a":'.repeat(200_000)]) {
    await assert.rejects(describe_file(text), /more than 100 levels of nesting/);
  }
  assert.equal((await describe_file(JSON.stringify([{ x: `"${"[".repeat(500)}` }]))).rows, 1);
});

test("Markdown that is nested too deeply is refused", () =>
  assert.rejects(
    describe_file(`a|b\n--|--\n1|2\n\n${">".repeat(50_000)} x\n`),
    /nested too deeply/,
  ));

const CODES = ["\x1b", "\x07", "\x7f", "\x9b", "\u202e", "\u2066", "\u200f", "\u061c"];
const holds_code = (text) => CODES.some((code) => text.includes(code));

test("control and direction codes reach neither the terminal nor an export", async (t) => {
  const name = `a${CODES.join("")}z`;
  const folder = mkdtempSync(`${tmpdir()}/codes-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const path = `${folder}/${name}.json`;
  const rows = Array.from({ length: 60 }, (_, row) => ({
    [name]: (row * 7) % 13,
    y: row % 2 ? name : "b",
  }));
  writeFileSync(path, JSON.stringify(rows));
  for (const flags of [["y"], ["y", "--json"], [`${name}?`], [`${name}?`, "--json"]]) {
    const { stdout, stderr } = await command("search", path, "--count", "2", "--label", ...flags);
    assert.match(stdout + stderr, /a.{8,48}z/);
    assert.ok(!holds_code(stdout + stderr), flags.join(" "));
  }
  assert.equal(to_csv([[name]]), `a${"\uFFFD".repeat(8)}z\n`);
  assert.ok(!holds_code(markdown_text(name)));
});
