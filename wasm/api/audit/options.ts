import { SHAPES } from "../../files/logs/layout.ts";
import { DIRECTIONS } from "../../files/logs/metrics.ts";
import { TABLE_OPTIONS } from "../files/opened.ts";
import { type Checked, type Given, is } from "../options.ts";

type Columns = string | readonly string[];
const are_columns = (value: unknown) => [value].flat().every((name) => typeof name === "string");

/** Whatever is left out is read from the log, if the log shows it. */
export const AUDIT_OPTIONS = {
  score: is.text.described("the column or metric that the winner was chosen by"),
  direction: is.one_of(DIRECTIONS).described("which scores are better", "WAY"),
  test: is.column_or_false.described("the column of test scores", "COLUMN"),
  include: is.list_of(is.text).described("count the trials left out for this reason", "REASON"),
  candidate: {
    ...is
      .such_that<Columns>("a column's name, or a list of them", are_columns, "list")
      .described("the column that names the candidates", "COLUMN"),
    item: is.column,
  },
  /** False where each row is a trial. */
  item: {
    ...is
      .such_that<Columns | false>(
        "a column's name, a list of them, or false",
        (value) => value === false || are_columns(value),
        "text_or_false",
      )
      .described("the column that names the items, folds or seeds (may be repeated)", "COLUMN"),
    item: is.column,
  },
  shape: is
    .one_of(SHAPES)
    .described(
      "confirm that the scores are in one column, in one for each candidate, or in one for each item",
      "SHAPE",
    ),
  group: is.column.described(
    "items that share this column's value are resampled together",
    "COLUMN",
  ),
  state: is.column.described("the column that says which runs finished", "COLUMN"),
  step: is.column.described("the column of steps, of which a run's last counts", "COLUMN"),
  ignore: is.list_of(is.column).described("leave this column out", "COLUMN"),
  where: is.list_of(is.text).described("keep only these rows", "COLUMN=VALUE"),
  missing: is
    .one_of(["worst", "shared"])
    .described(
      "count a missing score as the worst seen, or compare on the items that all have",
      "RULE",
    ),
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
