// How figures are written, in the page and in the command alike.

import type { TreeSetting } from "../bindings/core.ts";

export const score = (value: number, digits = 4): string =>
  Number.isNaN(value) ? "undefined" : value.toFixed(digits).replace(/^-(?=[0.]*$)/, "");

/** With its sign, unless it rounds to zero. */
export const signed = (value: number, digits = 4): string =>
  score(value, digits).replace(/^(?=[\d.]*[1-9])/, "+");

/** A difference of scores in points, where a point is 0.01. */
export const points = (difference: number): string =>
  `${score(Math.abs(difference) * 100, 1)} points`;

export const percent = (share: number, digits = 0): string => `${score(share * 100, digits)}%`;

/** A written number with commas between its thousands. */
export const grouped = (text: string): string =>
  text.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

export const count = (value: number): string => grouped(String(value));

export const plural = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

export function ordinal(rank: number): string {
  const teen = Math.floor(rank / 10) % 10 === 1;
  return count(rank) + ((!teen && ["th", "st", "nd", "rd"][rank % 10]) || "th");
}

/** To three significant digits. */
export const brief = (value: number): string => String(Number(value.toPrecision(3)));

/** A day since 1970-01-01 as YYYY-MM-DD. */
export const iso_day = (day: number): string => new Date(day * 864e5).toISOString().slice(0, 10);

export const iso_month = (day: number): string => iso_day(day).slice(0, 7);

export const setting_text = (setting: TreeSetting): string =>
  Object.entries(setting)
    .map(([name, value]) => `${name}=${value === null ? "None" : brief(value)}`)
    .join(", ");

/** Codes that steer a terminal, turn text round or break XML. Tabs and line feeds are harmless. */
export const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\uFFFE\uFFFF]/gu;

/** Every text passes through this on its way to the terminal or into an exported file. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, "\uFFFD");

/** Rows of cells in aligned columns, for a fixed-width font. */
export function aligned(rows: readonly (readonly string[])[], left_columns = 0): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => width(column));
  const pad = (cell: string, column: number) =>
    cell[column < left_columns ? "padEnd" : "padStart"](widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
