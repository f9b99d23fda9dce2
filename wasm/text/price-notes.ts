import type { Prices } from "../files/prices.ts";
import { shown } from "./checks.ts";
import { row_notes } from "./dataset-notes.ts";
import { iso_day, plural } from "./format.ts";

/** What was understood of a file of prices, in words for the page and the command. */
export function price_notes({ prices, days, understood }: Prices): string[] {
  const span = days ? `, ${iso_day(days[0] ?? 0)} to ${iso_day(days.at(-1) ?? 0)}` : "";
  const order = understood.date
    ? `ordered by ${shown(understood.date)}${span}`
    : `in ${understood.was === "oldest first" ? "file order, taken as oldest first" : "the reverse of file order"}`;
  const was = understood.was === "oldest first" ? "" : `; the file was ${understood.was}`;
  const { returns, jump } = understood;
  const found = returns
    ? `${plural(prices.length - 1, "return")}, as ${returns},`
    : plural(prices.length, "price");
  return [
    `${found} from ${shown(understood.price)}, ${order}${was}.`,
    ...row_notes(understood.left_out_rows),
    ...(jump
      ? [
          returns
            ? `The return ${jump.where} is ${jump.to}, which changes the price at least fivefold. It is kept, so empty its cell if it is a slip or stands for a missing value.`
            : `The price jumps from ${jump.from} to ${jump.to} ${jump.where}. A split or a change of unit does that, and it counts as one day’s return.`,
        ]
      : []),
  ];
}
