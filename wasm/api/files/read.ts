// The public readers. They read in the API worker, so a page never freezes.

import type { DatasetOptions, FileDataset } from "../../files/examples.ts";
import type { FileInput } from "../../files/formats/open.ts";
import { DATE_ORDERS, ROW_ORDERS } from "../../files/orders.ts";
import type { FileSummary } from "../../files/overview.ts";
import type { PriceOptions, Prices } from "../../files/prices.ts";
import type { TableOptions } from "../../files/table.ts";
import { one_line } from "../../files/text.ts";
import { InputError } from "../../text/errors.ts";
import { in_api_worker } from "../api-worker.ts";
import { SCORING } from "../dataset.ts";
import { checked, is } from "../options.ts";
import { opened, TABLE_OPTIONS } from "./opened.ts";

export interface ReadOptions {
  /** What reports call the data; by default the file's name. */
  name?: string | undefined;
  signal?: AbortSignal | undefined;
}

const SHARED = {
  ...TABLE_OPTIONS,
  date: is.column_or_false.described(
    "the column that orders the rows: by default the file's dates",
    "COLUMN",
  ),
  date_order: is.one_of(DATE_ORDERS).described("where 01/02/2024 could be read both ways", "ORDER"),
  order: is.one_of(ROW_ORDERS).described("how the rows stand, in place of dates", "WAY"),
  name: is.text,
  signal: is.signal,
};
const DESCRIBING = { sheet: SHARED.sheet, header: SHARED.header, signal: SHARED.signal };
export const DATASET_OPTIONS = {
  label: is.column.described("the column to predict", "COLUMN"),
  task: SCORING.task,
  shuffle: is.seed.described("shuffle rows that have no time order", "SEED"),
  ignore: is.list_of(is.column).described("leave a column out", "COLUMN"),
  keep: is.list_of(is.column).described("use a column that was taken for row numbers", "COLUMN"),
  group: is.column.described("keep the rows of each subject on one side of every cut", "COLUMN"),
  repeats: is
    .one_of(["drop", "keep"])
    .described("drop the copies of rows, or take repeated rows and subjects as independent", "WAY"),
  ...SHARED,
};
export const PRICE_OPTIONS = {
  price: is.column.described("the column of prices, where there are several", "COLUMN"),
  nonpositive: is
    .one_of(["skip"])
    .described("leave out the days whose price is zero or less", "WAY"),
  holds: is.one_of(["prices", "returns"]).described("what that column holds, if in doubt", "KIND"),
  strays: is.one_of(["skip", "keep"]).described("for prices far from their neighbours", "WAY"),
  ...SHARED,
};

const name_of = (input: FileInput) =>
  one_line((input as Partial<File> | null)?.name || "your data");

function check_one_order({ date, order, shuffle, group }: Partial<DatasetOptions>): void {
  const ways = [
    date && "follow a date",
    order && "keep a given order",
    group === undefined ? shuffle !== undefined && "be shuffled" : "be shuffled in groups",
  ];
  const [one, another] = ways.filter(Boolean);
  if (another) throw new InputError(`Rows can ${one} or ${another}, but not both.`);
}

/** A file's columns, and which of them could be the label or the date. */
export async function describe_file(
  input: FileInput,
  options: Pick<ReadOptions, "signal"> & Pick<TableOptions, "sheet" | "header"> = {},
): Promise<FileSummary> {
  const { sheet, header, signal } = checked(DESCRIBING, options);
  return in_api_worker("describe_file", [await opened(input, sheet), { header }], signal);
}

/** A table with a label as a data set for `search`, oldest row first. */
export async function read_dataset(
  input: FileInput,
  options: DatasetOptions & ReadOptions = {},
): Promise<FileDataset> {
  const { name = name_of(input), signal, ...choices } = checked(DATASET_OPTIONS, options);
  check_one_order(choices);
  const file = await opened(input, choices.sheet);
  return in_api_worker("read_dataset", [file, name, choices], signal);
}

/** A table's prices, oldest first. */
export async function read_prices(
  input: FileInput,
  options: PriceOptions & ReadOptions = {},
): Promise<Prices> {
  const { name = name_of(input), signal, ...choices } = checked(PRICE_OPTIONS, options);
  check_one_order(choices);
  return in_api_worker("read_prices", [await opened(input, choices.sheet), name, choices], signal);
}
