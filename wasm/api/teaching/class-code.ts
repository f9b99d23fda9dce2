// What a student hands in, such as WC1-Ada-Lovelace-4QM372R4JERY. docs/teaching.md gives the format.
// It holds a setting and no score, and has no character that a chat program takes for markup.

import type { TreeSetting } from "../../bindings/core.ts";
import { refuse, whole } from "../../text/checks.ts";
import { SETTING_NAMES, setting_of } from "../setting.ts";
import { CLASS_STOPS, type ClassRules, rules_of, setting_from } from "./class-rules.ts";
import { hash_of, name_key, student_key, student_name } from "./names.ts";

export interface ClassEntry {
  name: string;
  setting: TreeSetting;
  /** How many settings the student tried. */
  tries: number;
}

export interface RefusedCode {
  code: string;
  /** Empty where the code does not tell. */
  name: string;
  /** `repeated` is the same entry again, and `second` another entry under the same name. */
  fault: "damaged" | "other_version" | "other_class" | "repeated" | "second";
}

const VERSION = "1";
// Crockford's base 32, which has no two characters that look alike.
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const STOPS = 8;
const LENGTHS = { setting: 4, tries: 1, class: 3, check: 4 };

const CODE = /WC\d+-[\p{L}\p{M}\p{N}%-]*/iu;
const RUNS = /[\p{L}\p{M}\p{N}%-]+/gu;
const SPACED = /W *C *(\d+) *-((?:(?!W *C *\d+ *-).){1,600}?)-((?: *[\dA-Z]){12})(?![\dA-Z])/giu;
// What follows the digits is the chat's, in a script that puts no spaces between words.
const PARTS = /^WC\d+-(.+)-([\dA-Z]{4})([\dA-Z])([\dA-Z]{3})([\dA-Z]{4})(?![\dA-Z])/i;

const to_digits = (value: number, length: number): string =>
  Array.from({ length }, (_, at) => DIGITS[(value >>> (5 * (length - 1 - at))) % 32]).join("");

const from_digits = (digits: string): number =>
  [...digits].reduce((value, digit) => value * 32 + DIGITS.indexOf(digit), 0);

const as_meant = (digits: string) => digits.toUpperCase().replace(/O/g, "0").replace(/[IL]/g, "1");

/** A hash's first bits, which are its best mixed. */
const hash_digits = (length: number, ...parts: (string | number)[]) =>
  to_digits(hash_of(...parts) >>> (32 - 5 * length), length);

function class_digits(rules: ClassRules): string {
  const { word, data, tries } = rules_of(rules);
  return hash_digits(LENGTHS.class, tries, name_key(word), data, "class");
}

const check_digits = (name: string, body: string) =>
  hash_digits(LENGTHS.check, body, name_key(name), "check");

const escaped = (sign: string) =>
  [...new TextEncoder().encode(sign)].map((byte) => `%${byte.toString(16).toUpperCase()}`).join("");

const encoded_name = (name: string) =>
  name.replace(/([\p{L}\p{N}]\p{M}*)|./gu, (sign, letter) =>
    letter ? sign : sign === " " ? "-" : escaped(sign),
  );

function decoded_name(text: string): string {
  try {
    return student_name(decodeURIComponent(text.replaceAll("-", " ")));
  } catch {
    return "";
  }
}

function setting_number(setting: TreeSetting): number {
  return SETTING_NAMES.reduce((number, name) => {
    const stops: readonly unknown[] = CLASS_STOPS[name];
    const place = stops.indexOf(setting[name]);
    if (place < 0) refuse(`In a class, ${name}`, `one of ${stops.map(String)}`, setting[name]);
    return number * STOPS + place;
  }, 0);
}

const numbered_setting = (number: number) =>
  setting_from((name) => {
    const later = SETTING_NAMES.length - 1 - SETTING_NAMES.indexOf(name);
    return CLASS_STOPS[name][Math.floor(number / STOPS ** later) % STOPS];
  });

/** The code of a student's pick. */
export function class_code(entry: ClassEntry, rules: ClassRules = {}): string {
  const name = student_name(entry?.name);
  const body =
    to_digits(setting_number(setting_of(entry.setting)), LENGTHS.setting) +
    to_digits(whole("tries", entry.tries, 1, rules_of(rules).tries), LENGTHS.tries) +
    class_digits(rules);
  return `WC${VERSION}-${encoded_name(name)}-${body}${check_digits(name, body)}`;
}

/** A code without the spaces that it gained, provided that its checksum then agrees. */
function closed_up(found: string, version: string, name: string, digits: string): string {
  const words = name.split(/[ -]+/).filter(Boolean);
  const code = [`WC${version}`, ...words, digits.replaceAll(" ", "")].join("-");
  const read = read_code(code, "");
  return "fault" in read && read.fault === "other_class" ? code : found;
}

/** A code that lost its start is known by the digits of its class, and is given a start again. */
function with_start(run: string, own_class: string): string | undefined {
  const of_class = /(?:^|-)[\dA-Z]{5}([\dA-Z]{3})[\dA-Z]{4}$/i.exec(run)?.[1];
  if (!of_class || as_meant(of_class) !== own_class) return undefined;
  return `WC${VERSION}-${run.replace(/^(C?1)?-/i, "")}`;
}

/** Every code in a text, once what chat and mail programs do to them is undone. */
export function find_class_codes(text: string, rules: ClassRules): string[] {
  const own_class = class_digits(rules);
  const plain = text
    .replace(/[\p{Cf}\\]/gu, "")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/\p{Zs}/gu, " ")
    .replace(/-\r?\n[ >]*(?!WC\d+-|[ >])/gi, "-")
    .replace(/(?<=-[\dA-Z]{12})(?=[\p{L}-]{0,20}WC\d+-)/giu, " ")
    .normalize()
    .replace(SPACED, closed_up);
  const runs = plain.match(RUNS) ?? [];
  return runs.flatMap((run) => CODE.exec(run)?.[0] ?? with_start(run, own_class) ?? []);
}

function read_code(code: string, own_class: string): ClassEntry | RefusedCode {
  const [, written, ...digits] = PARTS.exec(code) ?? [];
  const [setting = "", tries = "", of_class, check] = digits.map(as_meant);
  const name = decoded_name(written ?? code.split("-").slice(1, -1).join("-"));
  if (!code.startsWith(`${VERSION}-`, "WC".length)) return { code, name, fault: "other_version" };
  if (!name || check !== check_digits(name, setting + tries + of_class))
    return { code, name, fault: "damaged" };
  if (of_class !== own_class) return { code, name, fault: "other_class" };
  return { name, setting: numbered_setting(from_digits(setting)), tries: from_digits(tries) };
}

/** The entries in whatever text a chat or a form gave back. A student's first good code counts. */
export function read_class_codes(text: string, rules: ClassRules = {}) {
  if (typeof text !== "string") refuse("The codes", "text", text);
  const own_class = class_digits(rules);
  const by_name = new Map<string, ClassEntry>();
  const refused: RefusedCode[] = [];
  for (const code of find_class_codes(text, rules)) {
    const read = read_code(code, own_class);
    const first = by_name.get(student_key(read.name));
    if ("fault" in read) refused.push(read);
    else if (!first) by_name.set(student_key(read.name), read);
    else {
      const is_same = setting_number(first.setting) === setting_number(read.setting);
      refused.push({ code, name: read.name, fault: is_same ? "repeated" : "second" });
    }
  }
  return { entries: [...by_name.values()], refused };
}
