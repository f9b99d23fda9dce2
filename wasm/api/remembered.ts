import type { ScoreTable } from "../bindings/core.ts";
import { memo } from "./memo.ts";

const unchanging = new WeakSet<ScoreTable>();

/** The page promises this of its tables. A caller of the module may change theirs at any time. */
export const never_changes = (table: ScoreTable): unknown => unchanging.add(table);

/** `work`, which is done only once for a table that never changes. Callers must not change its result. */
export const remembered =
  <Key, Result>(work: (table: ScoreTable, key: Key) => Result) =>
  (table: ScoreTable, key: Key): Result =>
    unchanging.has(table) ? memo(work, table, key) : work(table, key);
