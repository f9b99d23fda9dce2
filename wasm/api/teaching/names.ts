// A student's name, and the seed that it stands for.

import { refuse } from "../../text/checks.ts";

export const LONGEST_NAME = 60;
export const MOST_TRIES = 30;
const SEEDS = 1_000_000;

/** One line of visible text. It may be empty. */
export function tidy_name(what: string, text: unknown): string {
  if (typeof text !== "string") refuse(what, "text", text);
  const tidy = text
    .replace(/[\p{Cf}\p{Cs}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .normalize()
    .trim();
  if (tidy.length > LONGEST_NAME) refuse(what, `at most ${LONGEST_NAME} characters long`, text);
  return tidy;
}

export const student_name = (text: unknown): string =>
  tidy_name("A name", text) || refuse("A name", "at least one character long", text);

/** The same however a name is typed: without its case, accents, spaces and punctuation. */
export const name_key = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[\p{P}\s]/gu, "")
    .toUpperCase()
    .toLowerCase();

/** What tells two students apart. Accents count, since Lê Anh and Lê Ánh are different people. */
export const student_key = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/[\p{P}\s]/gu, "")
    .toUpperCase()
    .toLowerCase();

/** FNV-1a of the parts, a line each, in UTF-8. Codes and homework that are out depend on it. */
export function hash_of(...parts: (string | number)[]): number {
  const bytes = new TextEncoder().encode(parts.join("\n"));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16_777_619), 2_166_136_261) >>> 0;
}

export const student_seed = (name: string, word: string): number =>
  hash_of(name_key(word), name_key(name)) % SEEDS;
