// The lab's parts, and their answers as the student's card and the teacher's key both spell them.

import type { LabKey } from "../api/lab/key.ts";
import { score } from "./format.ts";

export interface LabPart {
  title: string;
  points: number;
  answer(numbers: number[]): string;
}

const listed = (numbers: number[]) => numbers.map((number) => score(number)).join(", ");

const named =
  (...names: string[]) =>
  (numbers: number[]) =>
    numbers.map((number, at) => `${names[at]} ${score(number)}`).join(", ");

export const LAB_PARTS: LabPart[] = [
  { title: "The pipeline", points: 5, answer: named("AUC") },
  { title: "The grid search", points: 20, answer: (folds) => `smallest C: ${listed(folds)}` },
  {
    title: "Validation scores",
    points: 10,
    answer: (numbers) => `means ${listed(numbers.slice(0, -1))}; best C ${numbers.at(-1)}`,
  },
  { title: "Many small models", points: 20, answer: named("mean", "best") },
  { title: "Expected best by luck", points: 10, answer: named("by luck") },
  { title: "The winner’s curse", points: 15, answer: named("validation", "holdout") },
  { title: "The study", points: 20, answer: named("validation", "by luck", "to report") },
];

export const answers_text = ({ answers }: LabKey): string[] =>
  LAB_PARTS.map((part, at) => part.answer(answers[at] ?? []));

export const lab_key_report = (keys: LabKey[]): string =>
  keys
    .map((key) =>
      [
        `${key.name}, seed ${key.seed}`,
        ...answers_text(key).map((text, at) => `${at + 1}  ${text}`),
      ].join("\n  "),
    )
    .join("\n\n");
