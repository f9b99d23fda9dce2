import { InputError } from "../text/errors.ts";
import { printable } from "../text/format.ts";

const NOT_UTF8 =
  'The file is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8" or as .xlsx; ' +
  "in an editor, save it with the encoding UTF-8.";

/** A file's text, with \n for every line end and no NUL. */
export async function text_of(file: Blob): Promise<string> {
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(NOT_UTF8);
  }
  // UTF-16 without its mark, and many a binary file, are valid UTF-8.
  if (text.slice(0, 16).includes("\0")) throw new InputError(NOT_UTF8);
  return text.replaceAll("\0", "").replaceAll("\r\n", "\n").replaceAll("\r", "\n");
}

/** The same for all spellings that differ in case or padding. */
export const folded = (text: string): string =>
  text.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** Without line breaks, and without the codes that steer a terminal or turn text round. */
export const one_line = (text: string): string =>
  printable(text.replace(/\s+/g, (gap) => (/[^ ]/.test(gap) ? " " : gap)));

/** A name's words in lower case, so that "TradeDate", "trade_date" and "<TRADE DATE>" are alike. */
export const words_of = (name: string): string[] =>
  name
    .replace(/(\p{Ll}{2}|\d)(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];
