import { InputError } from "../text/errors.ts";
import { count } from "../text/format.ts";

const MAX_BYTES = 200_000_000;
export const MAX_ROWS = 2_000_000;
export const MAX_COLUMNS = 2_000;
export const MAX_LOG_COLUMNS = 20_000;
// As numbers, these take 800 MB.
export const MAX_CELLS = 100_000_000;
// The workbook library holds every cell as an object, up to the last row and column in use.
export const MAX_WORKBOOK_CELLS = 20_000_000;
export const MAX_JSON_DEPTH = 100;

export function check_bytes(bytes: number, subject = "The file"): void {
  if (bytes <= MAX_BYTES) return;
  throw new InputError(
    `${subject} is ${count(Math.ceil(bytes / 1e6))} MB, and the limit is ${MAX_BYTES / 1e6} MB.`,
  );
}

export function check_count(found: number, limit: number, noun: string): void {
  if (found <= limit) return;
  throw new InputError(`The file has more than ${count(limit)} ${noun}, which is the limit.`);
}
