// The box beside a real CPython with the real NumPy.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { TEST, VAL } from "../../../dist/index.js";
import { in_project, unless_missing } from "../support/common.js";
import { run, session } from "../support/python.js";

const { CURSE_PYTHON } = process.env;
const WITH_CPYTHON = unless_missing(CURSE_PYTHON, "CURSE_PYTHON");

function in_cpython(snippets) {
  const input = JSON.stringify({ snippets, lists: { VAL: [...VAL], TEST: [...TEST] } });
  const script = in_project("tests/api/python/in_cpython.py");
  return JSON.parse(execFileSync(CURSE_PYTHON, [script], { input, maxBuffer: 2 ** 26 }));
}

async function in_box(code) {
  await session.reset();
  const { outputs } = await run(code);
  const text_of = ({ kind, text }) => (kind === "error" ? `raises ${text.split(":")[0]}` : text);
  return outputs.map(text_of).join("").trimEnd();
}

test("a student's snippets print what CPython and NumPy print", WITH_CPYTHON, async () => {
  const text = readFileSync(in_project("tests/api/python/snippets.txt"), "utf8");
  const snippets = text.trim().split("\n\n");
  // NumPy's name for an in-place result that does not fit is a kind of TypeError.
  const wanted = in_cpython(snippets).map((printed) => printed.replace("UFuncType", "Type"));
  for (const [at, code] of snippets.entries()) assert.equal(await in_box(code), wanted[at], code);
});

const ARRAYS = `rng = default_rng(0)
f, i, b = rng.uniform(-2, 2, 4), rng.integers(-3, 4, 4), rng.random(4) < 0.5
s, one, none = rng.choice(["a", "b"], 4), rng.random(1), rng.integers(0, 9, 0)
`;
const NAMES = ["f", "i", "b", "s", "one", "none"];
const OTHERS = [
  "2",
  "0",
  "-1",
  "0.5",
  "True",
  "'a'",
  "None",
  "2**62",
  "[1, 2, 3, 4]",
  "[1.5]",
  "[]",
];
const ARITHMETIC = ["+", "-", "*", "/", "//", "%", "**", "&", "|", "^"];
const OPERATORS = [...ARITHMETIC, "==", "!=", "<", "<=", ">", ">="];
const METHODS = ["sum", "mean", "std", "max", "min", "argmax", "argmin", "any", "all", "copy"];
const KEYS = ["0", "-1", "4", "1:3", "::-2", "b", "~b", "i", "[0, 0]", "[]", "f", "True", "(0, 1)"];

const among = (choices) => fc.constantFrom(...choices);
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((texts) => texts.join(""));

const { array } = fc.letrec((tie) => ({
  value: fc.oneof(tie("array"), among(OTHERS)),
  array: fc.oneof(
    { maxDepth: 2 },
    among(NAMES),
    joined("(", tie("array"), " ", among(OPERATORS), " ", tie("value"), ")"),
    joined("(", among(OTHERS), " ", among(OPERATORS), " ", tie("array"), ")"),
    joined(among(["(-", "(~", "abs("]), tie("array"), ")"),
  ),
}));
const value = fc.oneof(array, among(OTHERS));
const statement = fc.oneof(
  joined("x = ", array),
  joined("x = ", array, ".", among(METHODS), "()"),
  joined("x = ", array, "[", among(KEYS), "]"),
  joined("x = y = ", array, "\ny ", among(ARITHMETIC), "= ", value),
  joined("x = ", array, "\nx[", among(KEYS), "] = ", value),
);
// To 12 digits, since a power's last bit depends on the processor.
const PRINT = `
x = x.tolist() if hasattr(x, "tolist") else x
short = lambda v: f"{v + 0:.12g} float" if isinstance(v, float) else v
print([short(v) for v in x] if isinstance(x, list) else short(x))`;

test("an array gives NumPy's answer, or an error", WITH_CPYTHON, async () => {
  const statements = fc.sample(statement, { seed: 1, numRuns: 1500 });
  const snippets = statements.map((code) => ARRAYS + code + PRINT);
  const wanted = in_cpython(snippets);
  const differences = [];
  let [answered, answerable] = [0, 0];
  for (const [at, code] of snippets.entries()) {
    const printed = await in_box(code);
    if (!wanted[at].startsWith("raises")) answerable++;
    if (printed.startsWith("raises")) continue;
    answered++;
    if (printed !== wanted[at]) differences.push(`${statements[at]}: ${printed} for ${wanted[at]}`);
  }
  assert.deepEqual(differences, []);
  assert.ok(answered > answerable / 2, `${answered} of ${answerable}`);
});
