// Numbers as people write them.

export const DECIMALS = ["point", "comma"] as const;
/** The mark before a number's fraction. */
export type Decimal = (typeof DECIMALS)[number];

const MISSING =
  /^(|[-–—?.]|--|n\/a|n\.a\.|na|-?nan|nat|none|null|nil|missing|no log|<na>|\\n|#(n\/a|div\/0!|value!|num!|ref!))$/i;

export const is_missing = (cell: string): boolean => MISSING.test(cell);

// The last group has three digits; earlier ones have two in India.
const numeral = (mark: string, separator: string) =>
  new RegExp(
    `^[+-]?(?=${mark}?\\d)(\\d*|[1-9]\\d{0,2}(?:[${separator}'’\\s]\\d{2,3})*[${separator}'’\\s]\\d{3})(?:${mark}(\\d*))?(e[+-]?\\d+)?$`,
    "i",
  );
const NUMERAL = { point: numeral("\\.", ","), comma: numeral(",", ".") };
const PLAIN = {
  point: /^-?\d+(\.\d+)?([eE][+-]?\d+)?$/,
  comma: /^-?\d+(,\d+)?([eE][+-]?\d+)?$/,
};

// A sign such as $ or R$, a code such as EUR, or one of the commoner abbreviations.
const CURRENCY = [
  "[A-Z]{0,3}\\p{Sc}(?:\\s?[A-Z]{2}\\b)?|[円元원]|\\b(?:S/|TL|kr|Kr|zł|Kč|Ft|Rs|Rp|RM|Fr|lei)(?!\\p{L})\\.?|(?:руб|грн|лв)\\.?|R(?=\\s)",
  `(?<![A-Z])(?:${Intl.supportedValuesOf("currency").join("|")})(?![A-Z\\d])`,
].join("|");
const MONEY = new RegExp(`^([(+-]?)\\s*(?:${CURRENCY})\\s*|\\s*(?:${CURRENCY})(\\)?)$`, "u");

/** Removes currencies, percent signs, error bars and wrappers such as tensor(), and puts the sign first. */
function bare_numeral(cell: string): string {
  const text = cell
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[−–—]/g, "-")
    .replace(/^(?:tensor|np\.(?:float|int)\d+)\(([^,]*)(?:, .*)?\)$/, "$1")
    .replace(/\s*(?:±|\+\/-)\s*[\d.,]+(%?)$/, "$1");
  const amount = text.replace(MONEY, "$1$2");
  // Accountants write zero as a dash beside the currency.
  if (amount !== text && /^-+$/.test(amount)) return "0";
  return amount
    .replace(/\s*%(\)?)$/, "$1")
    .replace(/^\(\s*(.*?)\s*\)$/, "-$1")
    .replace(/^(\d.*[.,]\d+)-$/, "-$1")
    .replace(/^-\s+/, "-");
}

/** The number that a cell spells with this decimal mark, or NaN. */
export function number_in(cell: string, decimal: Decimal): number {
  if (PLAIN[decimal].test(cell)) return Number(decimal === "point" ? cell : cell.replace(",", "."));
  if (cell.length > 400 || !/[-–—\d０-９∞]|inf/i.test(cell)) return Number.NaN;
  const bare = bare_numeral(cell);
  const sign = bare.startsWith("-") ? -1 : 1;
  if (/^[+-]?(inf|infinity|∞)$/i.test(bare)) return sign * Infinity;
  const parts = NUMERAL[decimal].exec(bare);
  if (!parts) return Number.NaN;
  const [, whole = "", fraction = "", exponent = "e0"] = parts;
  // Moving the exponent keeps 12.3% equal to 0.123, which dividing would not.
  const power = Number(exponent.slice(1)) - (/[%％]/.test(cell) ? 2 : 0);
  return sign * Number(`0${whole.replace(/\D/g, "")}.${fraction}e${power}`);
}

/** 1 for true or a pass, 0 for false or a fail, and NaN for a missing cell. */
export function truth_in(cell: string): number | undefined {
  if (/^(true|yes|pass(ed)?|correct|[✓✔✅])$/i.test(cell)) return 1;
  if (/^(false|no|fail(ed)?|incorrect|wrong|[✗✘❌])$/i.test(cell)) return 0;
  return is_missing(cell) ? Number.NaN : undefined;
}

export const is_numeral = (cell: string): boolean =>
  DECIMALS.some((decimal) => !Number.isNaN(number_in(cell, decimal)));

/** The decimal mark that a cell proves: 1,5 and 1.234,5 prove the comma, and 1,234 nothing. */
export function proven_decimal(cell: string): Decimal | undefined {
  if (!/[.,]/.test(cell)) return undefined;
  const fitting = DECIMALS.filter((decimal) => !Number.isNaN(number_in(cell, decimal)));
  return fitting.length === 1 ? fitting[0] : undefined;
}
