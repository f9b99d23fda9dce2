// The controls for rows that belong together.

import type { DatasetOptions } from "../../../wasm/api/boundary.ts";
import { Select } from "../../ui/controls.tsx";
import type { Draft } from "./reading.ts";
import * as words from "./words.ts";

/** Groups are always shuffled, so choosing them drops any other order. */
export function with_group(choices: DatasetOptions, changes: DatasetOptions): DatasetOptions {
  if (changes.group === undefined) return changes;
  return { ...changes, shuffle: choices.shuffle ?? 0, date: undefined, order: undefined };
}

export function Relatives(props: {
  draft: Draft<DatasetOptions>;
  choose(changes: DatasetOptions): void;
}) {
  const { summary, choices } = props.draft;
  if (!summary) return null;
  const columns = [...new Set(summary.columns)].filter((name) => name !== choices.label);
  return (
    <>
      <Select
        label={words.GROUP}
        value={choices.group ?? ""}
        options={[["", words.NONE], ...columns.map((name) => [name, name] as const)]}
        on_change={(group) => props.choose({ group: group || undefined })}
      />
      {choices.repeats && (
        <Select
          label={words.REPEATS}
          value={choices.repeats}
          options={Object.entries(words.REPEAT_WAYS)}
          on_change={(way) =>
            props.choose({ repeats: (way || undefined) as DatasetOptions["repeats"] })
          }
        />
      )}
    </>
  );
}
