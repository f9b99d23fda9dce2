import type { Command } from "commander";
import { lesson } from "../api/boundary.ts";
import { figure_report } from "../text/reports.ts";
import { with_options } from "./flags.ts";
import { print } from "./output.ts";

type Figures = ReturnType<typeof lesson>;

const TITLES: Record<keyof Figures, string> = {
  rank_corr: "Rank correlation of validation and test",
  rank_corr_top50: "The same among the top 50 on validation",
  median: "The median setting",
  winner: "The winner of all 200",
  best_on_test: "The best on test",
  parts: "How validation and test differ",
  default_trees_test: "Default trees on test, by training rows",
  curve: "The best of K, over 1,000 draws",
  exact: "The best of K, exactly",
  gap_split: "The gap in three: before any choosing, luck, and the change of months",
  same_months_rank_corr: "Same months: the rank correlation in each of 20 splits",
  same_months_spread: "Same months: those correlations together",
  same_months_curve: "Same months: the best of K, over the 20 splits",
  luck_alone_curve: "Luck alone: halves of the validation days",
  months: "The winner against the mean, by month",
  setting_rank_corr: "Each part of the setting: rank correlation with both scores",
  first_20: "The first 20 settings alone",
  bootstrap: "1,000 bootstrap samples of the validation days",
  earlier_rank_corr: "The earlier window: rank correlation with the other two",
  two_windows_curve: "Choosing on two windows",
  reverse_curve: "The reverse: choosing on test, judging on validation",
  early_stopping_20_seeds: "Default trees with early stopping, over 20 seeds",
  refit_exact: "The winner retrained on training plus validation",
  forward_windows_exact: "Choosing on six forward windows",
  window_agreement: "Rank correlations between those windows",
  nested_exact: "Nested validation: its estimate beside the test score",
  early_stopping_exact: "Early stopping on, with the test score's spread over seeds",
  tpe: "A TPE search, with the test score's spread over seeds",
  report_card: "The report card",
};

export function add_lesson(program: Command): void {
  const command = program
    .command("lesson")
    .description("print every figure of lesson one, from the stored scores");
  with_options(command, {}, ({ json }) => {
    const figures = lesson();
    const section = ([name, title]: [string, string]) =>
      `${title}\n${figure_report(figures[name as keyof Figures]).replace(/^/gm, "  ")}`;
    print(json, figures, () => Object.entries(TITLES).map(section).join("\n\n"));
  });
}
