// A table and its layout, as a matrix. Nothing from here on guesses.

import { InputError } from "../../text/errors.ts";
import { by_item } from "./by-item.ts";
import { by_trial } from "./by-trial.ts";
import { type Log, with_role } from "./columns.ts";
import type { Layout } from "./layout.ts";
import type { Matrix } from "./matrix.ts";

export function reshape(log: Log, layout: Layout): Matrix {
  if (with_role(log, "group").length > 0 && (!layout.unit || layout.shape === "transposed")) {
    throw new InputError("A column of groups needs a table whose rows are items.");
  }
  return layout.unit ? by_item(log, layout) : by_trial(log);
}
