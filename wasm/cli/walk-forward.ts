import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import {
  cv_results_csv,
  DATASET_OPTIONS,
  type Given,
  is,
  PRICE_OPTIONS,
  picked,
  RUN,
  read_dataset,
  read_prices,
  STUDY,
  type Study,
  walk_forward,
} from "../api/boundary.ts";
import { dataset_notes } from "../text/dataset-notes.ts";
import { InputError, is_question, message_of, Question } from "../text/errors.ts";
import { aligned, count, plural, score } from "../text/format.ts";
import { price_notes } from "../text/price-notes.ts";
import { study_notes, verdict_of } from "../text/study.ts";
import { with_options } from "./flags.ts";
import { check_new_file, open_input } from "./input.ts";
import { print, show_progress } from "./output.ts";

// Walking forward takes rows in time order and a label of two classes, so it has no use for these.
const { shuffle: _, task: __, group: ___, ...ROWS } = DATASET_OPTIONS;
const { shuffle: shuffled_folds, ...MODELS } = STUDY;

const FLAGS = {
  ...MODELS,
  shuffled_folds,
  cv_results: is.text.described("write the grid's cv_results_ to a new CSV file", "FILE"),
  ...RUN,
  ...PRICE_OPTIONS,
  ...ROWS,
  label: is.column.described("read a data set, and predict this two-valued column", "COLUMN"),
};
type Flags = Given<typeof FLAGS>;

function study_report(study: Study): string {
  const { settings, grid, winner, luck } = study;
  const folds = `${settings.cv} ${settings.shuffle ? "shuffled" : "walk-forward"} folds`;
  const row = (name: string, ...scores: number[]) => [name, ...scores.map((each) => score(each))];
  const grid_row = (c: number, index: number) =>
    row(
      `all columns, logit__C = ${c}`,
      grid.mean_test_score[index] as number,
      ...(c === grid.best_params.logit__C ? [grid.holdout] : []),
    );
  return [
    `${folds} on the first ${count(study.search_rows)} rows; the last ${count(study.rows - study.holdout_start)} are the holdout.`,
    ...study_notes(study),
    "",
    aligned(
      [
        [settings.scoring === "roc_auc" ? "AUC" : "accuracy", "validation", "holdout"],
        ...grid.logit__C.map(grid_row),
        row(`mean of ${plural(settings.count, "small model")}`, luck.mean),
        row("best by luck, the lesson's formula", study.best_by_luck),
        row("best by luck, exact", luck.exact),
        row("best on labels shifted in time", study.control.best),
        row("best small model", winner.validation, winner.holdout),
      ],
      1,
    ),
    "",
    `The winner is model ${winner.index}, on ${winner.inputs.join(", ")}.`,
    verdict_of(study).join(""),
  ].join("\n");
}

async function read_source(path: string, flags: Flags) {
  const { price, label, nonpositive, holds, strays, ignore } = flags;
  if (label === undefined ? ignore : (price ?? nonpositive ?? holds ?? strays) !== undefined) {
    throw new InputError(
      "Use --price with --holds, --strays or --nonpositive for a file of prices, or --label and --ignore for a data set.",
    );
  }
  const file = await open_input(path);
  if (label === undefined) {
    const source = await read_prices(file, picked(PRICE_OPTIONS, flags));
    return { source, notes: price_notes(source) };
  }
  const source = await read_dataset(file, { ...picked(ROWS, flags), label }).catch((error) => {
    // Walking forward takes rows in time order, and a label of two classes.
    if (!is_question(error)) throw error;
    const asks = error.asks.filter(({ option }) => option in ROWS);
    throw asks.length > 0
      ? new Question(error.doubt, asks, error.needs)
      : new InputError(`${error.doubt} Walking forward takes a label of two values.`);
  });
  return { source, notes: dataset_notes(source) };
}

export function add_walk_forward(program: Command): void {
  const command = program
    .command("walk-forward")
    .description("search many small models on returns, and compare the best with luck")
    .argument(
      "<PRICES>",
      "a CSV file of prices, or with --label any data set; - for standard input",
    );
  with_options(command, FLAGS, async (flags, path: string) => {
    if (flags.cv_results !== undefined) await check_new_file(flags.cv_results);
    const { source, notes } = await read_source(path, flags);
    const settings = { ...picked({ ...MODELS, ...RUN }, flags), shuffle: flags.shuffled_folds };
    const study = await walk_forward(source, { ...settings, on_progress: show_progress });
    if (flags.cv_results !== undefined) {
      await writeFile(flags.cv_results, cv_results_csv(study.grid.cv_results_), {
        flag: "wx",
      }).catch((error) => {
        throw new InputError(`Cannot write the grid's results: ${message_of(error)}.`);
      });
    }
    print(flags.json, { ...study, understood: source.understood }, () =>
      [source.name, ...notes, study_report(study)].join("\n"),
    );
  });
}
