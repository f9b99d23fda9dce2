// The style sheets, which all the elements of a page share.

import FIRST from "styles:web/ui/styles/first.css";

const sheets = new Map<string, CSSStyleSheet>();

/** A constructed sheet needs no 'unsafe-inline' in the host's content security policy. */
function sheet_of(styles: string): CSSStyleSheet {
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles);
  sheets.set(styles, sheet);
  return sheet;
}

export const first_sheet = (): CSSStyleSheet => sheet_of(FIRST);

export const later_sheet = async (): Promise<CSSStyleSheet> =>
  sheet_of((await import("styles:web/ui/styles/later.css")).default);
