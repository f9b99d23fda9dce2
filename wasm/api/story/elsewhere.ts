import stored from "../../../data/elsewhere.json" with { type: "json" };
import { core, type Gain } from "../../bindings/core.ts";
import type { PublicTableName } from "./public-tables.ts";

export type { SharesByRows } from "../../bindings/core.ts";

/** Among the settings whose leaves are small enough for a tree to split the training rows. */
export interface TableGain extends Gain {
  table: PublicTableName;
  validation_rows: number;
  settings: number;
  shuffles: number;
}

/** What the lesson's search promised and kept on each public table, fewest rows first. */
export const gains_elsewhere = (): TableGain[] =>
  stored.tables
    .map(({ table, rows, able }) => ({
      table: table as PublicTableName,
      validation_rows: rows.validation,
      settings: able.settings,
      shuffles: able.winners.length,
      ...core.gain_of(able.blind, able.winners),
    }))
    .sort((a, b) => a.validation_rows - b.validation_rows);

export const shares_by_rows = (tables: TableGain[]) =>
  core.shares_by_rows(
    tables.map(({ validation_rows }) => validation_rows),
    tables.map(({ share }) => share),
  );
