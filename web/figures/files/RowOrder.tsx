import type { DatasetOptions } from "../../../wasm/api/boundary.ts";
import { Select } from "../../ui/controls.tsx";
import type { Draft } from "./reading.ts";
import { TypedNumber } from "./TypedNumber.tsx";
import * as words from "./words.ts";

type Order = Pick<DatasetOptions, "date" | "order" | "shuffle" | "group">;

// Sets a column's name apart from the other orders, whatever the column is called.
const BY = "by ";

export function RowOrder(props: {
  draft: Draft<Order>;
  /** The column of dates that the reader of files took by itself. */
  found: string | null | undefined;
  /** A column that cannot order the rows. */
  taken: string | undefined;
  may_shuffle?: boolean;
  choose(changes: Order): void;
}) {
  const { draft, found, taken, may_shuffle, choose } = props;
  const { summary, choices, question } = draft;
  if (!summary) return null;
  const is_open = question?.asks.some(({ option }) => option === "date" || option === "order");
  const {
    order,
    shuffle,
    date = found ?? (summary.dates.length === 1 && summary.dates[0]),
  } = choices;
  const kept = order === "newest-first" ? "reverse" : date && !order ? BY + date : "file";
  const columns = new Set([...summary.dates, ...summary.columns].filter((name) => name !== taken));
  return (
    <>
      <Select
        label={words.ORDER}
        value={is_open ? "" : shuffle === undefined ? kept : "shuffle"}
        options={[
          ...(is_open ? [["", words.CHOOSE] as const] : []),
          ...Object.entries(words.ORDERS).filter(([way]) => may_shuffle || way !== "shuffle"),
          ...[...columns].map((name) => [BY + name, `By ${name}`] as const),
        ]}
        on_change={(way) =>
          choose({
            date: way.startsWith(BY) && way.slice(BY.length),
            order: way === "reverse" ? "newest-first" : undefined,
            ...(may_shuffle && { shuffle: way === "shuffle" ? 0 : undefined, group: undefined }),
          })
        }
      />
      {shuffle !== undefined && (
        <TypedNumber
          label={words.SEED}
          value={shuffle}
          on_change={(seed = 0) => choose({ shuffle: seed })}
        />
      )}
    </>
  );
}
