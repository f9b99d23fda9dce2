// What box/lab_tools.py calls: the project's own learner, metric, folds and table of returns.

import { core } from "../../bindings/core.ts";
import { between, numbers, refuse } from "../../text/checks.ts";
import { InputError } from "../../text/errors.ts";
import { cv_folds } from "../returns/folds.ts";
import { lagged_returns, simulate_returns } from "../returns/prices.ts";
import { equal_lists } from "../scores.ts";

const MOST_COLUMNS = 500;

/** The rows of X, as the core takes them: one column after another. */
function cells_of(X: unknown, y: unknown) {
  if (!Array.isArray(X)) refuse("X", "a list of rows", X);
  const rows = X.map((row, at) => numbers(`Row ${at} of X`, row));
  const labels = Float64Array.from(numbers("y", y));
  if (rows.length !== labels.length) {
    throw new InputError(`X has ${rows.length} rows, but y has ${labels.length} labels.`);
  }
  const columns = rows[0]?.length ?? 0;
  if (columns < 1 || columns > MOST_COLUMNS || rows.some((row) => row.length !== columns)) {
    throw new InputError(`The rows of X must all have the same 1 to ${MOST_COLUMNS} columns.`);
  }
  const values = new Float64Array(rows.length * columns).map(
    (_, at) => rows[at % rows.length]?.[Math.floor(at / rows.length)] as number,
  );
  return { values, labels };
}

export const LAB_TOOLS: Record<string, (...values: never[]) => unknown> = {
  fit_logit: (X, y, C) => core.fit_logistic(cells_of(X, y), between("C", C, 1e-10, 1e10)),
  roc_auc(y, scores) {
    const [labels, guesses] = equal_lists(["y", "scores"], y, scores);
    if (String([...new Set(labels)].sort()) !== "0,1") {
      throw new InputError(
        "roc_auc takes the labels first. They must be 0 and 1, and both must occur.",
      );
    }
    return core.auc_of(guesses, labels);
  },
  cv_folds: (rows, cv, shuffle) => cv_folds(rows, { cv, shuffle }),
  lagged_returns(prices) {
    const { values, labels } = lagged_returns(prices);
    return { values, labels };
  },
  simulate_returns: (days, seed) => simulate_returns({ days, seed }).prices,
};
