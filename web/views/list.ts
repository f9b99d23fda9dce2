// A view is a list of figures.

import type { FunctionComponent } from "preact";
import type { FigureName, ViewName } from "../app/state/names.ts";
import type { NameOf, State } from "../app/state/schema.ts";
import type { RowWords } from "../figures/shared/row-words.ts";
import { FoldedBox } from "./FoldedBox.tsx";
import * as intros from "./intros.tsx";
import { FirstStory } from "./story/FirstStory.tsx";
import { Gallery, Lectures } from "./teach/later.tsx";
import { SecondStory } from "./trading/SecondStory.tsx";

/** Each option is a value of `param`, with its label and the figures that it shows. */
export interface Chooser {
  param: NameOf<string>;
  label: string;
  options: Record<string, [label: string | ((rows: RowWords) => string), ...figures: FigureName[]]>;
  /** Where several options are states of one picture: each picture's name, and its options. */
  groups?: Record<string, [string, ...string[]]>;
}

/** A figure, several side by side, a choice of figures, or the words between them. */
export type Row = FigureName | FigureName[] | Chooser | FunctionComponent;

export interface View {
  label: string;
  place: "Story" | "Playground" | "Your results" | "Teach";
  /** Its question and a few words, above the controls that its figures share. */
  Intro?: FunctionComponent;
  rows: Row[];
}

const EVIDENCE: Chooser = {
  param: "evidence",
  label: "The evidence",
  options: {
    same_months: ["The lead on test", "same-months"],
    luck_alone: ["The gap", "luck-alone"],
    split: ["A random deal", "split"],
    top: ["The top few", "top"],
    first: ["The first few", "first"],
    months: [(rows) => `By ${rows.period}`, "months"],
    settings: ["By setting", "settings"],
    cut: ["The rows", "cut"],
    bootstrap: ["", "bootstrap"],
  },
  groups: {
    "Could it be chance?": ["same_months", "luck_alone"],
    "Does the order hold?": ["split", "top", "first"],
    "What differs?": ["months", "settings", "cut"],
    "Who wins again?": ["bootstrap"],
  },
};

export const VIEWS: Record<ViewName, View> = {
  story: { label: "Story", place: "Story", rows: [FirstStory] },
  trading: { label: "Story 2: the trader", place: "Story", rows: [SecondStory] },
  lab: { label: "Lab", place: "Story", rows: ["lab"] },

  play: {
    label: "Play",
    place: "Playground",
    Intro: intros.PlayIntro,
    rows: [
      ["pairs", "winners"],
      ["average", "box"],
    ],
  },
  luck: {
    label: "Luck or drift?",
    place: "Playground",
    Intro: intros.LuckIntro,
    rows: ["causes", EVIDENCE, FoldedBox],
  },
  choose: {
    label: "Choose better",
    place: "Playground",
    Intro: intros.ChooseIntro,
    rows: ["gains", "ways", FoldedBox],
  },
  truth: {
    label: "Known truth",
    place: "Playground",
    Intro: intros.TruthIntro,
    rows: [["truth", "true-skill"]],
  },

  returns: {
    label: "Returns",
    place: "Playground",
    Intro: intros.ReturnsIntro,
    rows: ["returns", ["folds", "grid"]],
  },

  train: {
    label: "Train",
    place: "Your results",
    Intro: intros.TrainIntro,
    rows: [
      {
        param: "mode",
        label: "Train",
        options: { search: ["A search", "search"], one: ["By hand", "tune"] },
      },
    ],
  },
  report: {
    label: "Report card",
    place: "Your results",
    Intro: intros.ReportIntro,
    rows: ["report"],
  },

  audit: { label: "Your log", place: "Your results", Intro: intros.AuditIntro, rows: ["audit"] },

  teach: { label: "Lectures", place: "Teach", Intro: intros.TeachIntro, rows: [Lectures] },
  class: {
    label: "Game, homework and lab",
    place: "Teach",
    Intro: intros.ClassIntro,
    rows: [
      {
        param: "activity",
        label: "Activity",
        options: {
          game: ["The class game", "class"],
          homework: ["Homework", "homework"],
          lab: ["The lab", "lab"],
        },
      },
    ],
  },
  gallery: {
    label: "Figures to embed",
    place: "Teach",
    Intro: intros.GalleryIntro,
    rows: [Gallery],
  },
};

export const is_chooser = (row: Row): row is Chooser => typeof row === "object" && "param" in row;

/** A row's figures: those that `state` chooses or, without it, all that it can show. */
export function figures_in(row: Row, state?: State): FigureName[] {
  if (typeof row === "function") return [];
  if (!is_chooser(row)) return [row].flat();
  return Object.entries(row.options).flatMap(([value, [, ...figures]]) =>
    !state || state[row.param] === value ? figures : [],
  );
}
