import { range } from "d3-array";
import { useEffect } from "preact/hooks";
import {
  type DatasetOptions,
  type FileDataset,
  type FileSummary,
  read_dataset,
} from "../../../wasm/api/boundary.ts";
import { dataset_notes } from "../../../wasm/text/dataset-notes.ts";
import { useApp } from "../../app/state/app.ts";
import { type OwnDataset, offered_file } from "../../app/state/datasets.ts";
import { kept } from "../../app/state/kept.ts";
import { origin_text } from "../../app/state/origin.ts";
import { Button, Check, Controls, Select } from "../../ui/controls.tsx";
import { TaskStatus } from "../../ui/TaskStatus.tsx";
import { Disclosure } from "../../ui/text.tsx";
import { Answers, OpenQuestion } from "./Asked.tsx";
import { FileControls, FilePicker } from "./FilePicker.tsx";
import { digest_of, linked_origins } from "./origin.ts";
import { Relatives, with_group } from "./Relatives.tsx";
import { RowOrder } from "./RowOrder.tsx";
import { type Draft, useReading } from "./reading.ts";
import * as words from "./words.ts";

const DIGESTS_SEEN = kept<string[]>([]);

type Choices = DatasetOptions;

interface Choosing {
  draft: Draft<Choices, FileDataset>;
  choose(changes: Choices): void;
}

// A group is laid out only once it nears the screen.
const CHECKS_A_GROUP = 200;

/** A column of row numbers starts as left out, and clearing its box keeps it. */
function Inputs({
  draft: { summary, choices },
  choose,
  numbering,
}: Choosing & { numbering: string[] }) {
  const { ignore = [], keep = [], label, date, group } = choices;
  const names = [...new Set(summary?.columns)].filter(
    (name) => ![label, date, group].includes(name),
  );
  const without = (list: readonly string[], name: string) => list.filter((other) => other !== name);
  const changes = (name: string, is_out: boolean): Choices => {
    if (is_out)
      return keep.includes(name) ? { keep: without(keep, name) } : { ignore: [...ignore, name] };
    return ignore.includes(name) ? { ignore: without(ignore, name) } : { keep: [...keep, name] };
  };
  const check = (name: string) => (
    <Check
      key={name}
      label={name}
      checked={ignore.includes(name) || (numbering.includes(name) && !keep.includes(name))}
      on_change={(is_out) => choose(changes(name, is_out))}
    />
  );
  return range(0, names.length, CHECKS_A_GROUP).map((first) => (
    <div key={first} class="checks from-file">
      {names.slice(first, first + CHECKS_A_GROUP).map(check)}
    </div>
  ));
}

/** The other menus do not offer the label, so its column gives up any other role. */
const with_label = ({ group, date }: Choices, label: string): Choices => ({
  label,
  task: undefined,
  ...(group === label && { group: undefined }),
  ...(date === label && { date: undefined }),
});

function Choosers({ draft, choose }: Choosing) {
  const { file, summary, choices, result } = draft;
  const labels = new Set([...(summary?.labels ?? []), ...(summary?.columns ?? [])]);
  return (
    <>
      {summary && <p class="from-file">{words.file_text(file.name, summary)}</p>}
      <Controls>
        {summary && (
          <Select
            label={words.LABEL}
            value={choices.label ?? ""}
            options={[
              ...(choices.label ? [] : [["", words.NO_LABEL] as const]),
              ...[...labels].map((name) => [name, name] as const),
            ]}
            on_change={(label) => choose(with_label(choices, label))}
          />
        )}
        <RowOrder
          {...{ draft, choose }}
          found={result?.understood.date?.column}
          taken={choices.label}
          may_shuffle
        />
        <Relatives {...{ draft, choose }} />
        <Answers
          {...{ draft, choose }}
          have_own={draft.question || choices.task ? ["label"] : ["label", "task"]}
        />
      </Controls>
    </>
  );
}

/** The one column with a name such as "label", or else the last column if it has two values. */
function likely_label({ columns, labels }: FileSummary): string | undefined {
  const named = columns.filter((name) => /^(label|target|class|y|species|outcome)$/i.test(name));
  if (named.length === 1) return named[0];
  return labels.at(-1) === columns.at(-1) ? labels.at(-1) : undefined;
}

/** A file that fails leaves the last good data set on screen, but nothing trains on it unasked. */
export function DatasetPicker({ on_dataset }: { on_dataset(data: OwnDataset): void }) {
  const app = useApp();
  const [seen, keep_seen] = app.kept(DIGESTS_SEEN);
  const reading = useReading<Choices, OwnDataset>("dataset", {
    async recall(file) {
      const digest = await digest_of(file);
      keep_seen([...seen, digest]);
      return linked_origins(app).find((origin) => origin.digest === digest)?.choices;
    },
    propose: (summary) => ({ label: likely_label(summary) }),
    async read(file, choices, signal) {
      const digest = await digest_of(file);
      const read = await read_dataset(file, { ...choices, signal });
      const data = {
        ...read,
        origin: origin_text({ name: read.name, digest, choices: { ...choices } }),
      };
      on_dataset(data);
      return data;
    },
  });
  const { task, draft, used, open, resting } = reading;
  const [offered, keep_offered] = offered_file(app);
  useEffect(() => {
    if (!offered) return;
    keep_offered(undefined);
    open(offered);
  }, [offered]);
  const data = used?.result;
  const left_out = used?.file === draft?.file ? (data?.understood.left_out_columns ?? []) : [];
  const numbering = left_out.flatMap(({ column, reason }) =>
    reason === "row numbers" ? column : [],
  );
  const choose = (changes: Choices) => reading.choose(with_group(draft?.choices ?? {}, changes));
  const is_set_aside = draft !== used && !task.running;
  const wanted = linked_origins(app)
    .slice(0, 1)
    .find(({ digest }) => !seen.includes(digest));
  return (
    <div class="stack dataset-picker">
      <FilePicker label={words.PICK} on_file={open} />
      {wanted && (
        <p class="callout from-file">
          {words.linked_text(wanted, draft?.summary && draft.file.name)}
        </p>
      )}
      <div class="pair">
        <div class="stack">
          {draft && (
            <FileControls resting={resting}>
              <Choosers {...{ draft, choose }} />
              <OpenQuestion {...{ draft, choose }} />
            </FileControls>
          )}
          <TaskStatus task={task} reads />
          {draft?.summary && (
            <Disclosure title={words.INPUTS}>
              <FileControls resting={resting}>
                <Inputs {...{ draft, choose, numbering }} />
              </FileControls>
            </Disclosure>
          )}
        </div>
        <div class={data ? "card from-file" : "unseen"} role="status">
          {data && <b>{words.use_text(data.name, is_set_aside)}</b>}
          {data && (
            <ul>
              {dataset_notes(data).map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          )}
          {data && is_set_aside && (
            <Button on_press={() => reading.choose({}, used)}>{words.GO_BACK}</Button>
          )}
        </div>
      </div>
    </div>
  );
}
