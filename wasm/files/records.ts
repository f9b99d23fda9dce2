// Text to records, a piece at a time. Papa Parse undoes the quoting, and the core finds the numbers.

import Papa from "papaparse";
import { type CellIndex, core } from "../bindings/core.ts";
import { InputError } from "../text/errors.ts";
import { type Framing, tidied } from "./framing.ts";

// Small enough that the core's memory, which never shrinks, stays small.
const PIECE_LENGTH = 2 ** 18;
// A UTF-16 unit takes up to three bytes, and a piece runs on to the end of its last record.
const SCRATCH = new Uint8Array(4 * PIECE_LENGTH);

/** Some records as one string, so that a cell costs no object of its own. */
export interface Piece extends CellIndex {
  text: string;
}

type Take = (piece: Piece) => void;

function piece_of(text: string, separator: string, terminator: string): Piece {
  const room = 3 * text.length <= SCRATCH.length ? SCRATCH : new Uint8Array(3 * text.length);
  const bytes = room.subarray(0, new TextEncoder().encodeInto(text, room).written);
  return { text, ...core.index_cells(bytes, separator.charCodeAt(0), terminator.charCodeAt(0)) };
}

/** Joins the cells again by NUL and the records by a carriage return, which `text_of` has removed. */
function take_quoted(text: string, { delimiter, header }: Framing, take: Take): void {
  let records: string[] = [];
  let length = 0;
  let place = 0;
  const flush = () => {
    if (records.length > 0) take(piece_of(records.join("\r"), "\0", "\r"));
    records = [];
    length = 0;
  };
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors }) {
      if (place++ >= header && errors.length > 0) {
        throw new InputError(`Row ${place} does not end properly. Check that its " marks pair up.`);
      }
      const record = data.join("\0");
      records.push(record);
      length += record.length + 1;
      if (length > PIECE_LENGTH) flush();
    },
  });
  flush();
}

export function each_piece(whole: string, framing: Framing, take: Take): void {
  const text = tidied(whole, framing.delimiter);
  const line_end = (from: number) => {
    const end = text.indexOf("\n", from);
    return end < 0 ? text.length : end;
  };
  let start = 0;
  // Only the text up to the last quote needs the slower parser.
  if (text.includes('"')) {
    start = line_end(text.lastIndexOf('"')) + 1;
    take_quoted(text.slice(0, start - 1), framing, take);
  }
  while (start < text.length) {
    const end = line_end(start + PIECE_LENGTH);
    take(piece_of(text.slice(start, end), framing.delimiter, "\n"));
    start = end + 1;
  }
}
