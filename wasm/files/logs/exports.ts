// Exports that are no plain tables. Each becomes records, under names that the proposal knows.

import { mean } from "d3-array";
import { InputError } from "../../text/errors.ts";
import { parse_json } from "../formats/json.ts";
import { truth_in } from "../numerals.ts";
import type { Table } from "../table.ts";
import { heading_of, names_a_score } from "./names.ts";
import type { Tool } from "./tools.ts";

// biome-ignore lint/suspicious/noExplicitAny: a file of another shape is caught where it is converted.
type Json = any;

export interface Converted {
  records: object[];
  tool?: Tool;
  /** Each record was a column of the file. */
  is_turned?: boolean;
}

interface Export {
  /** The text of each of its files has all of these. */
  marks: RegExp[];
  /** Undefined where the files are something else after all. */
  convert(files: { path: string; label: string; value: Json }[]): Converted | undefined;
}

const entries = (value: Json) => Object.entries<Json>(value ?? {});
const is_object = (value: Json) => typeof value === "object" && value && !Array.isArray(value);

const PROMPTFOO: Tool = { name: "promptfoo", objective: /^score$/, evaluates: true };
// A failed assertion is a score of 0. After an error there was no answer to score.
const PROMPTFOO_ERROR = 2;

const promptfoo: Export["convert"] = (files) => ({
  tool: PROMPTFOO,
  records: files.flatMap(({ label, value }) =>
    (value.results.results ?? value.results).map((result: Json) => ({
      prompt: `[${result.provider.label || result.provider.id}] ${result.prompt.label}`,
      // Two prompts may have one label.
      "prompt number": result.promptIdx + 1,
      file: label,
      "test case": result.testIdx,
      score: result.failureReason === PROMPTFOO_ERROR ? null : result.score,
      metric: result.namedScores,
    })),
  ),
});

const GRADES: Record<string, number> = { C: 1, P: 0.5, I: 0, N: 0 };
const grade = (value: Json) => GRADES[value] ?? truth_in(`${value}`) ?? value;

const inspect: Export["convert"] = (files) => ({
  tool: { name: "Inspect", objective: /^scores\./, direction: "higher", evaluates: true },
  records: files.flatMap(({ path, label, value }) => {
    // The index of a folder of logs has their words too.
    if (!value.eval) return [];
    if (!value.samples) throw new InputError(`${path} has no samples. Run it with them logged.`);
    return value.samples.map(({ id, scores, error }: Json) => ({
      model: value.eval.model,
      file: label,
      task: value.eval.task,
      sample: id,
      ...Object.fromEntries(
        entries(error ? {} : scores).flatMap(([scorer, { value }]) =>
          is_object(value)
            ? entries(value).map(([part, it]) => [`scores.${scorer}.${part}`, grade(it)])
            : [[`scores.${scorer}`, grade(value)]],
        ),
      ),
    }));
  }),
});

/** Only a file's folder names its model. */
const lm_eval: Export["convert"] = (files) => ({
  tool: {
    name: "lm-evaluation-harness",
    objective: /^(?!(model|file|task|doc_id|filter)$)/,
    evaluates: true,
  },
  records: files.flatMap(({ path, label, value }) =>
    [value].flat().map(({ doc_id, filter, ...sample }: Json) => ({
      model: path.split("/").at(-2),
      file: label,
      task: /samples_(.*)_\d{4}-/.exec(path)?.[1],
      doc_id,
      filter,
      ...Object.fromEntries(
        entries(sample).filter(
          ([name, it]) =>
            sample.metrics?.includes(name) !== false &&
            name !== "target" &&
            /number|boolean/.test(typeof it),
        ),
      ),
    })),
  ),
});

/** The objective is not stored. It is the metric whose value is every trial's score. */
const keras_tuner: Export["convert"] = (files) => {
  const trials = files.map(({ value }) => value);
  const scored = trials.filter(({ score }) => score !== null);
  const is_score = (name: string) => (trial: Json) =>
    trial.metrics.metrics[name]?.observations.some(
      ({ value }: Json) => Math.abs((mean(value) ?? Number.NaN) - trial.score) < 1e-9,
    );
  const [name = "objective", metric] =
    entries(scored[0]?.metrics.metrics).find(([name]) => scored.every(is_score(name))) ?? [];
  const direction = metric && (metric.direction === "min" ? "lower" : "higher");
  return {
    tool: { name: "Keras Tuner", objective: /^(?!trial$|status$|params\.)/, direction },
    records: trials.map(({ trial_id, status, score, hyperparameters }) => ({
      trial: trial_id,
      status,
      [name]: score,
      params: hyperparameters.values,
    })),
  };
};

/** Model, then task, then fields. It differs from trial, then "params" and "metrics", in that tasks share their fields. */
const by_model_and_task: Export["convert"] = ([file, another]) => {
  const models = entries(file?.value);
  const tasks = entries(models[0]?.[1]).map(([, fields]) => fields);
  const are_tasks = models.every(([, it]) => is_object(it) && Object.values(it).every(is_object));
  if (another || !are_tasks || !entries(tasks[0]).some(([name]) => name in (tasks[1] ?? {})))
    return;
  // Candidates are usually fewer than their items. If not, names that say nothing lead to a question.
  const [outer, inner] = models.length <= tasks.length ? ["candidate", "item"] : ["outer", "inner"];
  return {
    records: models.flatMap(([model, tasks]) =>
      entries(tasks).map(([task, fields]) => ({ [outer]: model, [inner]: task, ...fields })),
    ),
  };
};

export const JSON_EXPORTS: Export[] = [
  { marks: [/"promptIdx"/, /"testIdx"/], convert: promptfoo },
  { marks: [/"eval":\s*\{/, /"task_id"/, /"plan":/], convert: inspect },
  { marks: [/"doc_id"/, /"filtered_resps"/], convert: lm_eval },
  { marks: [/"trial_id"/, /"hyperparameters"/, /"best_step"/], convert: keras_tuner },
  { marks: [/^\s*(\{\s*"[^"]*"\s*:\s*){2}\{/], convert: by_model_and_task },
];

const MOST_HEADINGS = 200;
const PYTHON_WORDS: Record<string, string> = { True: "true", False: "false", inf: "1e999" };

/** A dictionary as Python prints it. */
const python_value = (text: string) =>
  parse_json(
    text.replace(
      /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\b(True|False|None|nan|inf)\b/g,
      (token, word) => (word ? (PYTHON_WORDS[word] ?? "null") : JSON.stringify(token.slice(1, -1))),
    ),
  );

/** A sheet whose headings run down its first column has a column for each trial. */
function turned({ names, rows, texts, text }: Table): Converted | undefined {
  const headings = rows <= MOST_HEADINGS && !names.slice(1).some(names_a_score) ? texts(0) : [];
  const known = headings.map((it) => heading_of(it)).filter((it) => it.kind !== "unknown");
  const has_score = known.some((it) => it.kind === "score" && it.measure);
  if (!has_score || 2 * known.length < rows || new Set(headings).size < rows) return undefined;
  const fields = (column: number) => headings.map((it, row) => [it, text(row, column)]);
  return {
    records: names.slice(1).map((name, at) => ({ name, ...Object.fromEntries(fields(at + 1)) })),
    is_turned: true,
  };
}

/** The tables of promptfoo, and of the script that Weights & Biases gives for its API. */
export function converted_table(table: Table): Converted | undefined {
  const { names, texts } = table;
  if (names.some((name) => / - .*__(MIN|MAX)$/.test(name))) {
    throw new InputError(
      "This is a Weights & Biases chart export: its rows are training steps, not trials. Export the runs table.",
    );
  }
  const [summary, config, runs] = ["summary", "config", "name"].map((name) =>
    names.includes(name) ? texts(names.indexOf(name)) : [],
  ) as [string[], string[], string[]];
  if (runs.length > 0 && summary[0]?.startsWith("{") && config[0]?.startsWith("{")) {
    const cell = (cells: string[], row: number) => python_value(cells[row] || "{}");
    return {
      records: runs.map((name, row) => ({
        name,
        config: cell(config, row),
        summary: cell(summary, row),
      })),
    };
  }
  // Each candidate has its output, its status and its score, side by side.
  const statuses = [...names.keys()].filter(
    (at) => names[at] === "Status" && names[at + 1] === "Score",
  );
  if (statuses.length === 0 || !names.includes("Grader Reason")) return turned(table);
  const records = statuses.flatMap((at, place) => {
    const scores = texts(at + 1);
    return texts(at).map((status, row) => ({
      prompt: names[at - 1],
      "prompt number": place + 1,
      "test case": row,
      score: status === "ERROR" ? null : scores[row],
    }));
  });
  return { records, tool: PROMPTFOO };
}
