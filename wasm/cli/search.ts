import type { Command } from "commander";
import {
  type Contest,
  contest,
  DATASET_OPTIONS,
  picked,
  RANDOM_SETTINGS,
  RUN,
  read_dataset,
  SCORING,
  type Scores,
  search,
  type Trial,
  task_asked,
} from "../api/boundary.ts";
import { dataset_notes } from "../text/dataset-notes.ts";
import { aligned, setting_text } from "../text/format.ts";
import { metric_heading, score_in } from "../text/metric.ts";
import { aim_text, median_name, verdict_lines } from "../text/search-verdict.ts";
import { with_options } from "./flags.ts";
import { open_input } from "./input.ts";
import { print, show_progress } from "./output.ts";

const FLAGS = { ...DATASET_OPTIONS, ...SCORING, ...RANDOM_SETTINGS, ...RUN };

function search_report(scores: Scores, { median, baseline, winner: placing }: Contest): string {
  const { trials, winner, source, table, lead } = scores;
  const best = trials[winner] as Trial;
  const rows = [
    [`best of K = ${trials.length}`, best],
    [median_name(scores, lead), lead?.median ?? median],
    [source.baseline, baseline],
  ] as const;
  const write = (value: number) => score_in(table.metric, value);
  return [
    ...verdict_lines(scores),
    "",
    aim_text(scores),
    aligned(
      [
        [metric_heading(table.metric), "validation", "test"],
        ...rows.map(([name, pair]) => [name, write(pair.validation), write(pair.test)]),
      ],
      1,
    ),
    "",
    `The winner is setting ${winner}: ${setting_text(best.setting)}.`,
    `On test it ranks ${placing.test_rank} of ${trials.length}.`,
  ].join("\n");
}

export function add_search(program: Command): void {
  const command = program
    .command("search")
    .description("tune boosted trees on your own table, and see how the winner does on test")
    .argument("<FILE>", "a CSV file, or - for standard input");
  with_options(command, FLAGS, async (flags, path: string) => {
    const { count, seed, workers, json, metric } = flags;
    const data = await read_dataset(await open_input(path), {
      ...picked(DATASET_OPTIONS, flags),
      task: task_asked(flags),
    });
    const scores = await search(data, { count, seed, metric, workers, on_progress: show_progress });
    const { trials, winner, finding, lead } = scores;
    const standings = contest(scores);
    const baseline = { name: scores.source.baseline, ...standings.baseline };
    print(
      json,
      {
        trials,
        winner,
        finding,
        lead,
        untrained_rows: scores.source.untrained_rows ?? 0,
        label: data.label,
        metric: scores.table.metric.name,
        baseline,
        columns: data.columns,
        understood: data.understood,
      },
      () => [data.name, ...dataset_notes(data), "", search_report(scores, standings)].join("\n"),
    );
  });
}
