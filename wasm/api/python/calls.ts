// Answers the calls of the page's functions, whether Python makes them or a button does.

import { InputError, is_input_error } from "../../text/errors.ts";
import { figure_report } from "../../text/reports.ts";
import type { Dataset } from "../dataset.ts";
import { RANDOM_SETTINGS } from "../linked-options.ts";
import type { MetricName } from "../metric.ts";
import { pairs_of, type Scores } from "../scores.ts";
import { ANALYSES } from "./analyses.ts";
import { type Arguments, bind_arguments, from_python } from "./binding.ts";
import { help_text } from "./help.ts";
import { LAB_TOOLS } from "./lab-tools.ts";
import { DRAWS, TOOLS } from "./tools.ts";
import { search_here, search_result } from "./train.ts";
import { type PythonOutput, Transcript } from "./transcript.ts";

const SEARCH = {
  about: "Trains settings of your own seed. Give the result to any analysis as scores=.",
  // Fewer than the module's 200, since Python trains on one thread.
  parameters: { count: 20, seed: RANDOM_SETTINGS.seed.default },
};

const FUNCTIONS = { ...ANALYSES, search: SEARCH, ...TOOLS };
export const FUNCTION_NAMES = Object.keys(FUNCTIONS);

/** By function, the arguments of its calls on the search on screen; null for one that varied. */
export type PythonCalls = Record<string, Record<string, unknown>>;

export interface Ran {
  outputs: PythonOutput[];
  calls: PythonCalls;
}

export interface RunContext {
  scores: Scores;
  /** The rows behind `scores`, or why there are none to train on. */
  rows: Dataset | string;
  /** By function, defaults that replace its own. */
  defaults: Record<string, object>;
  /** The student's own, by the number in their result. */
  searches: Scores[];
  calls: PythonCalls;
  transcript: Transcript;
  after_step(done: number, total: number): void;
}

export function lists_of(scores: Scores): Record<string, Float64Array> {
  const named = (prefix: string, same_months: boolean) => {
    const { validation, test } = pairs_of(scores, same_months);
    return {
      [`${prefix}VAL`]: Float64Array.from(validation),
      [`${prefix}TEST`]: Float64Array.from(test),
    };
  };
  try {
    return { ...named("", false), ...named("SAME_", true) };
  } catch (error) {
    // Too few days cannot be halved.
    if (!is_input_error(error)) throw error;
    return named("", false);
  }
}

function note_call({ calls }: RunContext, name: string, values: Record<string, unknown>): void {
  const before = calls[name] ?? values;
  calls[name] = Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, value === before[key] ? value : null]),
  );
}

function train({ count, seed }: Arguments, context: RunContext): [unknown, string] {
  const { rows, scores, searches } = context;
  if (typeof rows === "string") throw new InputError(rows);
  const metric = scores.table.metric.name as MetricName;
  const found = search_here(rows, { count, seed, metric }, context.after_step);
  const [fields, report] = search_result(found);
  return [{ ...fields, _search: searches.push(found) - 1 }, report];
}

/** The value of `same_months` under which the page plots these two lists, if it ever does. */
function plotted_under({ a, b }: Arguments, scores: Scores): boolean | undefined {
  if ((a as number[] | undefined)?.length !== scores.trials.length) return undefined;
  const { VAL, TEST, SAME_VAL, SAME_TEST } = lists_of(scores);
  if (`${[a, b]}` === `${[VAL, TEST]}`) return false;
  return `${[a, b]}` === `${[SAME_VAL, SAME_TEST]}` || undefined;
}

export function answer_call(
  name: string,
  given: unknown[],
  named: object,
  context: RunContext,
): [value: unknown, report?: string] {
  const positional = given.map(from_python);
  const [analysis, tool] = [ANALYSES[name], TOOLS[name]];
  if (analysis) {
    const { scores: own, ...others } = named as { scores?: Scores & { _search?: number } };
    const parameters = { ...analysis.parameters, ...(own ? {} : context.defaults[name]) };
    const values = bind_arguments(name, parameters, positional, others);
    const answer = analysis.run(
      values,
      context.searches[own?._search ?? -1] ?? own ?? context.scores,
    );
    if (!own) note_call(context, name, values);
    return answer;
  }
  if (tool) {
    const values = bind_arguments(name, tool.parameters, positional, named);
    const answer = tool.run(values, context.transcript);
    const same_months = plotted_under(values, context.scores);
    if (same_months !== undefined) note_call(context, name, { same_months });
    return answer;
  }
  if (name === "search")
    return train(bind_arguments(name, SEARCH.parameters, positional, named), context);
  if (name === "table") return [figure_report(positional[0])];
  if (name === "help") return [help_text(FUNCTIONS, positional[0] as string | undefined)];
  return [(DRAWS[name] ?? LAB_TOOLS[name])?.(...(positional as never[]))];
}

/** A call that needs no Python. A text among its arguments names a list, such as VAL. */
export type SingleCall = [name: string, positional?: (number | string)[], named?: object];

/** What a cell with this one call would give. */
export function run_single_call(
  [name, positional = [], named = {}]: SingleCall,
  page: Pick<RunContext, "scores" | "defaults">,
): Ran {
  const context = { ...page, calls: {}, searches: [], transcript: new Transcript() };
  try {
    const values = positional.map((value) =>
      typeof value === "string" ? lists_of(page.scores)[value] : value,
    );
    const [value, report] = answer_call(name, values, named, context as unknown as RunContext);
    const kind = report?.includes("\n") ? "table" : "text";
    return { outputs: [{ kind, text: `${report ?? value}\n` }], calls: context.calls };
  } catch (error) {
    if (!is_input_error(error)) throw error;
    return { outputs: [{ kind: "error", text: error.message }], calls: {} };
  }
}
