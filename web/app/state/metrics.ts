// Which metric the reader's own training is scored by.

import {
  classes_in,
  is_public_table,
  type MetricName,
  memo,
  metrics_for,
  PUBLIC_TABLES,
} from "../../../wasm/api/boundary.ts";
import type { App } from "./app.ts";
import { own_dataset } from "./datasets.ts";
import type { DataName } from "./recipe.ts";

/** The metrics that suit a data set's label, its default first; none while a file is still to come. */
export function metrics_on(app: App, data: DataName): MetricName[] {
  if (data === "file") {
    const [rows] = own_dataset(app);
    return rows ? metrics_for(memo(classes_in, rows)) : [];
  }
  if (!is_public_table(data)) return metrics_for(2);
  const { classes = 2, metric } = PUBLIC_TABLES[data];
  return [...new Set([...(metric ? [metric] : []), ...metrics_for(classes)])];
}

/** The link's metric, where it suits the data set and is not its default. */
export const chosen_metric = (app: App, data: DataName): MetricName | undefined =>
  metrics_on(app, data)
    .slice(1)
    .find((name) => name === app.state.metric);

/** The metric as a record holds it. Until a file is picked, the link is taken at its word. */
export const metric_rule = (app: App, data: DataName): string =>
  metrics_on(app, data).length === 0 ? app.state.metric : (chosen_metric(app, data) ?? "default");
