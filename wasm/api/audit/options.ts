import { DIRECTIONS } from "../../files/logs/entries.ts";
import { TABLE_OPTIONS } from "../files/opened.ts";
import { type Checked, type Given, is } from "../options.ts";

/** Whatever is left out is read from the log, if the log shows it. */
export const AUDIT_OPTIONS = {
  score: is.text.described("the column or metric that the winner was chosen by"),
  direction: is.one_of(DIRECTIONS).described("which scores are better", "WAY"),
  test: is.column_or_false.described("the column of test scores", "COLUMN"),
  include: is.list_of(is.text).described("count the trials left out for this reason", "REASON"),
  candidate: is.column.described("the column that names the candidates", "COLUMN"),
  /** False where each row is a trial. */
  item: is.column_or_false.described("the column that names the items, folds or seeds", "COLUMN"),
  folds: is.whole(2, 1e6).described("the folds in one repeat of a repeated cross-validation"),
  baseline: is.text.described("judge the lead over this candidate, not over the median"),
  noise: is.between(0, 1e15).described("without folds: the standard error of one score", "ERROR"),
  validation_size: is
    .whole(1, 1e12)
    .described("without folds: the rows behind each accuracy", "ROWS"),
  ...TABLE_OPTIONS,
};

export type AuditOptions = Given<typeof AUDIT_OPTIONS>;
export type AuditChoices = Checked<typeof AUDIT_OPTIONS>;
