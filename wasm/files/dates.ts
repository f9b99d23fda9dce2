// Dates as people write them. The shape of a text picks its format, and Luxon reads it strictly;
// Date.parse would guess, and differently in each browser and time zone.

import { DateTime, Info } from "luxon";
import { DATE_ORDERS, type DateOrder } from "./orders.ts";

export const DAY = 864e5;

/** Milliseconds since 1970: `clock` as written, and `offset` from UTC. */
export interface Moment {
  clock: number;
  offset: number;
}

/** The formats for each shape of date, where n is one or two digits, Y is four, and M is a month's name. */
const FORMATS: Record<string, string | Record<DateOrder, string>> = {
  "Y n n": "yyyy M d",
  "n n Y": { dmy: "d M yyyy", mdy: "M d yyyy", ymd: "" },
  "n n n": { dmy: "d M yy", mdy: "M d yy", ymd: "yy M d" },
  "n M Y": "d M yyyy",
  "n M n": "d M yy",
  "M n Y": "M d yyyy",
  "M n n": "M d yy",
  "Y M n": "yyyy M d",
  "Y n": "yyyy M",
  "Y m n": "yyyy 'm' M",
  "n Y": "M yyyy",
  "M Y": "M yyyy",
  "Y M": "yyyy M",
  "M n": "M yy",
  "n M": "yy M",
  "Y q n": "yyyy 'q' q",
  "q n Y": "'q' q yyyy",
  "q n n": "'q' q yy",
  "Y w n": "kkkk 'w' W",
  Y: "yyyy",
  6: "yyyyMM",
  8: "yyyyMMdd",
};
const LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl"];
const STRICT = { zone: "utc", locale: "en-US" };

const WEEKDAY =
  /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+|,?\s+(mon|tue|wed|thu|fri|sat|sun)[a-z]*$/i;
const FILLERS = /(?<=\d)(st|nd|rd|th)\b| de |\(\p{L}+\)$|[年月日]/giu;
const CLOCK = /(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*(?:([ap])\.?m\b\.?)?/.source;
const ZONE = /\s*(Z|[A-Z]{1,4}T|UTC|[A-Z]+\/\w+)?\s*(?:([+-])(\d\d):?(\d\d)?)?(?: \(.*\)| UTC)?/
  .source;
// C and Twitter write the year last.
const TIME = new RegExp(`(?:^|T|,?\\s+(?:at )?|_)${CLOCK}${ZONE}( \\d{4})?$`, "i");
const COMPACT_TIME = /^(\d{8}|\d{4}[-.]\d\d[-.]\d\d(?=[ T]))[ T_;]?(\d\d)(\d\d)(\d\d)?(Z?)$/;
// Zones' names are ambiguous. Only a change to summer time can reorder rows, so only that is read.
const SUMMER = /DT$|^([CEMW]E|B)ST$/;

const bare = (word: string) => word.normalize("NFD").replace(/\P{L}/gu, "").toLowerCase();
const month_names: string[][] = [];

/** A month's number from its name or the start of its name, and 0 for any other word. */
function month_of(word: string): number {
  for (const [at, locale] of LANGUAGES.entries()) {
    month_names[at] ??= Info.months("long", { locale }).map(bare);
    const found = month_names[at].findIndex((name) => name.startsWith(word));
    if (found >= 0) return found + 1;
  }
  return word === "mrz" ? 3 : 0;
}

function parts_of(text: string): { shape: string; parts: string } {
  const is_short =
    text.length <= 40 && /^[\p{L}\d][-/.,'_()\s\p{L}\d]*$/u.test(text) && /\d/.test(text);
  const plain = is_short ? text.replace(WEEKDAY, "").replace(FILLERS, " ") : "";
  const tokens = (plain.match(/\d+|\p{L}+/gu) ?? []).slice(0, 4).map((token) => {
    if (/^\d/.test(token)) return [["n", "n", "3", "Y"][token.length - 1] ?? token.length, token];
    const month = token.length > 2 ? month_of(bare(token)) : 0;
    return month ? ["M", month] : [token.toLowerCase(), token.toLowerCase()];
  });
  const shape = tokens.map(([kind]) => kind).join(" ");
  // Numbers between commas are a list.
  if (text.includes(",") && !shape.includes("M") && !WEEKDAY.test(text))
    return { shape: "", parts: "" };
  return { shape, parts: tokens.map(([, part]) => part).join(" ") };
}

const parsers = new Map<string, ReturnType<typeof DateTime.buildFormatParser>>();

function day_start(text: string, order: DateOrder): number {
  const { shape, parts } = parts_of(text);
  const formats = Object.hasOwn(FORMATS, shape) ? FORMATS[shape] : "";
  const format = typeof formats === "object" ? formats[order] : formats;
  if (!format) return Number.NaN;
  const parser = parsers.get(format) ?? DateTime.buildFormatParser(format, STRICT);
  parsers.set(format, parser);
  const date = DateTime.fromFormatParser(parts, parser, STRICT);
  // Luxon's two-digit years run to 2060.
  const is_late = !format.includes("yyyy") && format.includes("yy") && date.year >= 2050;
  const is_likely = date.year >= 1000 && date.year < 2300;
  return is_likely ? (is_late ? date.minus({ years: 100 }) : date).toMillis() : Number.NaN;
}

function split(cell: string): { day: string; time?: Moment } {
  const text = cell.replace(
    COMPACT_TIME,
    (_, day, hour, minute, second = "00") => `${day} ${hour}:${minute}:${second}`,
  );
  const found = text.length > 80 ? null : TIME.exec(text);
  if (!found) return { day: text };
  const [, hour, minute, second = "0", half, zone = "", sign, hours = 0, minutes = 0, year = ""] =
    found;
  const full_hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const seconds = full_hours * 3600 + Number(minute) * 60 + Number(second.replace(",", "."));
  const ahead = sign
    ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes))
    : 60 * Number(SUMMER.test(zone));
  const clock = seconds <= 86_400 && Number(minute) < 60 ? seconds * 1000 : Number.NaN;
  return { day: text.slice(0, found.index) + year, time: { clock, offset: ahead * 6e4 } };
}

/** Reads cells in one order of day, month and year. `clock` is NaN for what is no date. */
export function date_reader(order: DateOrder): (cell: string) => Moment {
  const starts = new Map<string, number>();
  return (cell) => {
    const { day, time = { clock: 0, offset: 0 } } = split(cell);
    const start = starts.get(day) ?? day_start(day, order);
    starts.set(day, start);
    return { clock: start + time.clock, offset: time.offset };
  };
}

/** Milliseconds since midnight UTC for a time such as 9:30, and NaN for anything else. */
export function time_of_day(cell: string): number {
  const { day, time } = split(cell);
  return time && !day ? time.clock - time.offset : Number.NaN;
}

/** Whether a date's meaning depends on the order of its parts. */
export const needs_order = (cell: string): boolean =>
  /^([a-z]+\.?,?\s+)?\d\d?[-/.\s]+\d\d?[-/.\s]+\d/i.test(cell);

/** The orders that people who write a date like this one may mean, in groups from the likeliest. */
export function likely_orders(cell: string): DateOrder[][] {
  if (/^\d\d?\.\s?\d\d?\./.test(cell)) return [["dmy"], ["mdy", "ymd"]];
  if (/^\d\d-\d\d-\d\d(?!\d)/.test(cell)) return [[...DATE_ORDERS]];
  return [["dmy", "mdy"], ["ymd"]];
}

/** Whether a cell could be a date. A bare year or month, such as 2024 or 202401, counts. */
export const may_be_date = (cell: string): boolean =>
  (needs_order(cell) ? DATE_ORDERS : (["ymd"] as const)).some(
    (order) => !Number.isNaN(date_reader(order)(cell).clock),
  );

export const is_date = (cell: string): boolean =>
  !/^[\d.]{1,7}$/.test(cell.replace(/\..*\./, "-")) && may_be_date(cell);

/** Whether a cell is like Aug-26, where the number could be a year or a day. */
export const lacks_year_or_day = (cell: string): boolean =>
  /^(\p{L}{3,}\W*\d\d?|\d\d?\W*\p{L}{3,}\.?)$/u.test(cell);
