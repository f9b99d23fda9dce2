// What leaves the page at the reader's request. Text from a file stays text in each format.

import Papa from "papaparse";
import { printable } from "../../wasm/text/format.ts";

export type Cell = string | number | null;

/** A header and the rows below it. A long table need not make a row until it is asked for. */
export type Rows = Pick<Cell[][], "length" | "slice">;

/** Numbers stay numbers; a text that a spreadsheet would run gets a quote mark in front. */
export const to_csv = (rows: Cell[][]): string =>
  printable(`${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/, newline: "\n" })}\n`);

export const markdown_text = (text: string): string =>
  printable(
    text.replace(/[\\`*_[\]<>|~&#$@!]|:(?=\/\/)|(?<=www)\./gi, "\\$&").replace(/\s+/g, " "),
  );

export function download(name: string, type: string, ...content: BlobPart[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(content, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const download_csv = (name: string, rows: Rows): void =>
  download(name, "text/csv", to_csv(rows.slice(0, rows.length)));

const PAINT = `fill fill-opacity stroke stroke-width stroke-dasharray stroke-linejoin stroke-linecap
  opacity paint-order font-family font-size font-weight`.split(/\s+/);

/** A plot as a file of its own, with the page's styles written into it. */
export function to_svg(plot: SVGSVGElement): string {
  const copy = plot.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  plot.querySelectorAll("*").forEach((mark, index) => {
    const style = getComputedStyle(mark);
    for (const name of PAINT) copies[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  return printable(new XMLSerializer().serializeToString(copy));
}
