// The public tables on which the lesson's search is repeated. data/sources.json has their files.

import type { Dataset } from "../dataset.ts";
import type { read_dataset } from "../files/read.ts";
import type { MetricName } from "../metric.ts";

interface PublicTable {
  /** What a model of it predicts, in a few words. */
  title: string;
  /** Its name on OpenML. */
  name: string;
  by: string;
  label: string;
  ignore?: string[];
  /** The number of classes, where it is not two. It is 0 for a numeric label. */
  classes?: number;
  /** Where it is not accuracy. */
  metric?: MetricName;
}

const TABLES = {
  sonar: {
    title: "Mine or rock",
    name: "sonar",
    by: "R. P. Gorman and T. Sejnowski",
    label: "Class",
  },
  wdbc: {
    title: "Breast cancer",
    name: "wdbc",
    by: "W. Wolberg, W. N. Street and O. Mangasarian",
    label: "Class",
  },
  ilpd: {
    title: "Liver disease",
    name: "ilpd",
    by: "B. V. Ramana, M. S. P. Babu and N. B. Venkateswarlu",
    label: "Class",
  },
  blood: {
    title: "Blood donors",
    name: "blood-transfusion-service-center",
    by: "I-C. Yeh",
    label: "Class",
  },
  vehicle: {
    title: "Vehicle type",
    name: "vehicle",
    by: "P. Mowforth and B. Shepherd",
    label: "Class",
    classes: 4,
  },
  credit: { title: "Credit risk", name: "credit-g", by: "H. Hofmann", label: "class" },
  kc1: { title: "Software bugs", name: "kc1", by: "M. Chapman, NASA", label: "defects" },
  abalone: {
    title: "Abalone age",
    name: "abalone",
    by: "W. Nash and S. Waugh",
    label: "Class_number_of_rings",
    classes: 0,
    // Like accuracy it has no unit and is best at 1, so the two can share an axis.
    metric: "r2",
  },
  spambase: {
    title: "Spam",
    name: "spambase",
    by: "M. Hopkins, E. Reeber, G. Forman and J. Suermondt",
    label: "class",
  },
  magic: {
    title: "Gamma rays",
    name: "MagicTelescope",
    by: "R. K. Bock",
    label: "class:",
    // The file is sorted by its label, so a row's number gives the label away.
    ignore: ["ID"],
  },
} satisfies Record<string, PublicTable>;

export type PublicTableName = keyof typeof TABLES;
export const PUBLIC_TABLES: Record<PublicTableName, PublicTable> = TABLES;
export const PUBLIC_TABLE_NAMES = Object.keys(TABLES) as PublicTableName[];

export const is_public_table = (name: string): name is PublicTableName =>
  Object.hasOwn(TABLES, name);

/** A table's text as a data set. None has a time order. Scripts bring their own build's `read`. */
export async function read_public_table(
  read: typeof read_dataset,
  text: string,
  table: PublicTableName,
  shuffle = 0,
): Promise<Dataset> {
  const { name, label, ignore = [], metric = "accuracy" } = PUBLIC_TABLES[table];
  return { ...(await read(text, { name, label, ignore, shuffle })), metric };
}
