// What the workbook library does not tell: how far a sheet reaches, and which of its cells are merged.

import { strFromU8, type Unzipped } from "fflate";
import { InputError } from "../../text/errors.ts";
import { count } from "../../text/format.ts";
import { MAX_WORKBOOK_CELLS } from "../limits.ts";

/** Rows and columns count from 1. */
type Place = { row: number; column: number };

export interface Worksheet {
  /** How many cells the library will make room for, empty ones included. */
  cells: number;
  merged: [first: Place, last: Place][];
}

/** "C7" is row 7 of column 3. A row's own address has no letters. */
function place_of(address: string): Place {
  const letters = address.replace(/\d.*/s, "");
  const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  return { row: Number(address.slice(letters.length)) || 0, column };
}

const attribute = (tag: string, name: string) =>
  new RegExp(`[\\s:]${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1] ?? "";

const tags = (xml: string, name: string) =>
  xml.matchAll(new RegExp(`<(?:\\w+:)?(${name})\\s[^<>]*`, "g"));

function worksheet_of(xml: string): Worksheet {
  const merged: Worksheet["merged"] = [];
  let [last_row, height, width] = [0, 0, 0];
  for (const [tag, name] of tags(xml, "row|c|mergeCell")) {
    if (name === "mergeCell") {
      const [first = "", last = first] = attribute(tag, "ref").split(":");
      merged.push([place_of(first), place_of(last)]);
      continue;
    }
    const { row, column } = place_of(/\sr\s*=\s*["']([^"']*)/.exec(tag)?.[1] ?? "");
    last_row = Math.max(last_row, row);
    // A cell that closes at once has a style and no value.
    if (name === "c" && !tag.endsWith("/")) [height, width] = [last_row, Math.max(width, column)];
  }
  const area = ([first, last]: [Place, Place]) =>
    Math.max(0, Math.min(last.row, height) - first.row + 1) *
    Math.max(0, Math.min(last.column, width) - first.column + 1);
  const merged_cells = merged.reduce((sum, range) => sum + area(range), 0);
  return { cells: last_row + Math.max(height * width, merged_cells), merged };
}

/** In the workbook's order. It refuses a workbook whose cells would not fit in memory. */
export function worksheets_in(entries: Unzipped): Worksheet[] {
  const text_at = (path: string) => strFromU8(entries[path] ?? new Uint8Array());
  const paths = new Map<string, string>();
  for (const [tag] of tags(text_at("xl/_rels/workbook.xml.rels"), "Relationship")) {
    paths.set(attribute(tag, "Id"), attribute(tag, "Target").replace(/^\/xl\/|^/, "xl/"));
  }
  let cells = 0;
  return Array.from(tags(text_at("xl/workbook.xml"), "sheet"), ([tag]) => {
    const sheet = worksheet_of(text_at(paths.get(attribute(tag, "id")) ?? ""));
    cells += sheet.cells;
    if (cells <= MAX_WORKBOOK_CELLS) return sheet;
    throw new InputError(
      `The workbook spans more than ${count(MAX_WORKBOOK_CELLS)} cells, empty ones included, which is the limit. ` +
        `Delete any stray cell far below or to the right of the table in sheet "${attribute(tag, "name").slice(0, 40)}", or save the table as CSV.`,
    );
  });
}

/**
 * Gives a merged cell's value to each row that it covers. A text is not copied sideways, where it
 * would make a title look like a header.
 */
export function fill_merged(rows: unknown[][], merged: Worksheet["merged"]): unknown[][] {
  for (const [first, last] of merged) {
    const value = rows[first.row - 1]?.[first.column - 1];
    const end = typeof value === "number" ? last.column : first.column;
    for (const row of rows.slice(first.row - 1, last.row)) row.fill(value, first.column - 1, end);
  }
  return rows;
}
