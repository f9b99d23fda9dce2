import { mean, range } from "d3-array";
import type { Writer } from "../write-data.ts";

const WEEK = 7 * 48;

/** What the story shows of Elec2's rows: the mean price of each week before the test. */
export const write: Writer = async ({ load_elec2, STORED }) => {
  const { columns, values, labels } = await load_elec2();
  const prices = values.subarray(columns.indexOf("nswprice") * labels.length);
  const mean_price = (from: number, rows: number) =>
    Number(mean(prices.subarray(from, from + rows))?.toFixed(4));
  const test_start = labels.length - (STORED.parts.at(-1)?.rows ?? 0);
  return {
    weeks: range(0, test_start - WEEK, WEEK).map((row) => mean_price(row, WEEK)),
  };
};
