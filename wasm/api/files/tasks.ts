// What a worker does with a file.

import { type DatasetOptions, dataset_in } from "../../files/examples.ts";
import type { Grid } from "../../files/grid.ts";
import { summary_of } from "../../files/overview.ts";
import { type PriceOptions, prices_in } from "../../files/prices.ts";
import { grid_in, type TableOptions, table_from_grid } from "../../files/table.ts";
import type { Opened } from "./opened.ts";

/** A file that was described is about to be read, and again at each change of a choice. */
let described: { id: number; header: boolean | undefined; grid: Grid } | undefined;

async function grid_of({ id, file, sheet }: Opened, { header }: TableOptions): Promise<Grid> {
  if (described?.id === id && described.header === header) return described.grid;
  described = undefined;
  return grid_in(file, { sheet, header });
}

export const file_tasks = {
  async describe_file(file: Opened, options: TableOptions) {
    const grid = await grid_of(file, options);
    described = { id: file.id, header: options.header, grid };
    return summary_of(table_from_grid(grid));
  },

  read_dataset: async (file: Opened, name: string, options: DatasetOptions) =>
    dataset_in(table_from_grid(await grid_of(file, options), options.decimal), name, options),

  read_prices: async (file: Opened, name: string, options: PriceOptions) =>
    prices_in(table_from_grid(await grid_of(file, options), options.decimal), name, options),
};
