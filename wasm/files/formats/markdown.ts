// The tables of a Markdown text. Loaded on first use.

import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { InputError } from "../../text/errors.ts";
import { csv_of_sheet } from "./sheets.ts";

/** Without emphasis, since the best score is often set in bold. */
function plain(tokens: Token[]): string {
  const text_of = (token: MarkedToken): string => {
    if (token.type === "html" || token.type === "br") return token.raw.startsWith("<br") ? " " : "";
    if ("tokens" in token && token.tokens) return plain(token.tokens);
    return "text" in token ? token.text : "";
  };
  return (tokens as MarkedToken[]).map(text_of).join("");
}

/** The lexer recurses, so quotes or lists that are nested thousands deep overflow its stack. */
function tokens_in(text: string): Token[] {
  try {
    return Lexer.lex(text);
  } catch {
    throw new InputError("The file is Markdown that is nested too deeply. Save its table alone.");
  }
}

export function csv_of_markdown(text: string, sheet?: string): string {
  const tables = tokens_in(text).filter((token): token is Tokens.Table => token.type === "table");
  const sheets = tables.map(({ header, rows }, index) => ({
    name: `table ${index + 1}`,
    rows: () => [header, ...rows].map((cells) => cells.map(({ tokens }) => plain(tokens))),
  }));
  // A text that only looked like Markdown is still a table with bars.
  return sheets.length > 0 ? csv_of_sheet(sheets, sheet) : text;
}
