import type { Source } from "../../../wasm/api/boundary.ts";
import type { Cut } from "./fall.ts";

/** What a search's rows are called. Only dated rows have days, and only ordered ones can drift. */
export function row_words({ first_day, ordered }: Source) {
  const is_dated = first_day !== null;
  return {
    days: is_dated ? "days" : "rows",
    same_months: is_dated ? "Same months" : "Another deal",
    period: is_dated ? "month" : ordered ? "period" : "slice",
    real_cut: ordered ? "the real cut" : "this shuffle",
    cut: (is_dated ? "months" : ordered ? "later rows" : "shuffled") as Cut,
  };
}
export type RowWords = ReturnType<typeof row_words>;
