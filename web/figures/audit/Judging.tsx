import { range } from "d3-array";
import type { Audit, AuditOptions } from "../../../wasm/api/boundary.ts";
import { left_out_text } from "../../../wasm/text/log-notes.ts";
import { Check, Controls, Options, Select } from "../../ui/controls.tsx";
import { Disclosure, Note } from "../../ui/text.tsx";
import { TypedNumber } from "../files/TypedNumber.tsx";
import * as words from "./words.tsx";

const MOST_CHOICES = 1000;

const choices = (names: (string | number)[]) =>
  [...new Set(names)].slice(0, MOST_CHOICES).map((name) => [`${name}`, `${name}`] as const);

interface Props {
  audit: Audit;
  options: AuditOptions;
  change(changes: AuditOptions): void;
}

function LeftOut({ audit, options: { include = [] }, change }: Props) {
  const by_name = Boolean(audit.items);
  return (
    <Disclosure title={words.counted_title(audit)}>
      <Note>{words.INCLUDE}</Note>
      <div>
        {audit.log.left_out.map(({ reason, ...group }) => {
          const text = left_out_text({ reason, ...group }, by_name);
          const others = include.filter((it) => it !== reason);
          const on_change = (on: boolean) => change({ include: on ? [...others, reason] : others });
          if (!group.scored) return <Note key={reason}>{text}</Note>;
          return <Check key={reason} label={text} checked={group.included} on_change={on_change} />;
        })}
      </div>
    </Disclosure>
  );
}

/** The choices that bear on the verdict: who counts, the baseline, the repeats and the noise. */
export function Judging(props: Props) {
  const { audit, options, change } = props;
  const { folds, left_out } = audit.log;
  const divisors = range(2, folds + 1).filter((size) => folds % size === 0);
  const noises = audit.table
    ? []
    : (["validation_size", "noise"] as const).slice(audit.takes_size ? 0 : 1);
  return (
    <div class="stack">
      <Controls>
        {audit.estimate !== null && (
          <Select
            label={words.LABELS.baseline}
            value={audit.baseline?.name ?? ""}
            options={[["", words.median_option(audit)], ...choices(audit.trials.names)]}
            on_change={(name) => change({ baseline: name || undefined })}
          />
        )}
        {divisors.length > 1 && (
          <Select
            label={words.LABELS.folds}
            value={`${options.folds ?? ""}`}
            options={[["", words.NOT_SAID], ...choices(divisors)]}
            on_change={(size) => change({ folds: Number(size) || undefined })}
          />
        )}
        {audit.items?.missing && (
          <Options
            label={words.LABELS.missing}
            value={audit.items.missing}
            options={words.MISSING}
            on_change={(missing) => change({ missing })}
          />
        )}
        {noises.map((name) => (
          <TypedNumber
            key={name}
            label={words.LABELS[name]}
            value={options[name]}
            on_change={(value) =>
              change({ noise: undefined, validation_size: undefined, [name]: value })
            }
          />
        ))}
      </Controls>
      {left_out.length > 0 && <LeftOut {...props} />}
    </div>
  );
}
