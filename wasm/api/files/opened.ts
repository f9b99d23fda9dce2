import { open_file } from "../../files/formats/open.ts";
import { DECIMALS } from "../../files/numerals.ts";
import { is } from "../options.ts";

/** The options of every reader. */
export const TABLE_OPTIONS = {
  decimal: is
    .one_of(DECIMALS)
    .described("the decimal mark, where 1,234 could be read both ways", "MARK"),
  sheet: is.text.described("the table to read, in a file that holds several"),
  header: is.flag
    .or(true)
    .described('the first row is data; columns are "column 1", "column 2", …'),
};

/** A file as a worker takes it. A message copies a Blob, so `id` says which one it is. */
export interface Opened {
  id: number;
  file: Blob;
  sheet: string | undefined;
}

const known = new WeakMap<Blob, Opened>();
let count = 0;

/** A Blob cannot change, so it is unpacked only once. */
export async function opened(input: unknown, sheet?: string): Promise<Opened> {
  const before = input instanceof Blob ? known.get(input) : undefined;
  if (before && before.sheet === sheet) return before;
  const fresh = { id: count++, file: await open_file(input, sheet), sheet };
  if (input instanceof Blob) known.set(input, fresh);
  return fresh;
}
