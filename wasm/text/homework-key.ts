// The key, numbered as the questions of the homework figure are.

import type { HomeworkKey } from "../api/teaching/homework-key.ts";
import { ordinal, score, signed } from "./format.ts";

type Answer = [question: string, answer: string];

function lesson_one({ k, count, lesson_one: answers }: HomeworkKey): Answer[] {
  if (!answers) return [];
  const { by_time, same_months, blind, card } = answers;
  const both = (pair: { validation: number; test: number }) =>
    `validation ${score(pair.validation)}, test ${score(pair.test)}`;
  return [
    ["1.1", `K = ${k}: ${both(by_time)}`],
    ["1.2", `same months: ${both(same_months)}`],
    [
      "",
      `from K = 1 the gap changes by ${signed(by_time.gap - blind.by_time.gap, 4)}, ` +
        `and on the same months by ${signed(same_months.gap - blind.same_months.gap, 4)}`,
    ],
    [
      "1.3",
      `setting ${card.winner.index}: ${both(card.winner)}, ${ordinal(card.winner.test_rank)} of ${count}; ` +
        `${card.baseline.name} ${score(card.baseline.test)}`,
    ],
  ];
}

const lesson_two = ({ lesson_two: answers }: HomeworkKey): Answer[] =>
  Object.entries(answers ?? {}).map(([prices, { winner, best_by_luck }], index) => [
    `2.${index + 1}`,
    `${prices === "brent" ? "Brent" : prices}: best ${score(winner.validation, 3)}, ` +
      `by luck ${score(best_by_luck, 3)}, holdout ${score(winner.holdout, 3)}`,
  ]);

const answers_of = (key: HomeworkKey) => [...lesson_one(key), ...lesson_two(key)];

export const homework_key_report = (keys: HomeworkKey[]): string =>
  keys
    .map((key) => {
      const lines = answers_of(key).map(([question, answer]) => question.padEnd(5) + answer);
      return [`${key.name}, seed ${key.seed}`, ...lines].join("\n  ");
    })
    .join("\n\n");

export const homework_key_rows = (keys: HomeworkKey[]): (string | number)[][] => [
  ["Student", "Seed", "Question", "Answer"],
  ...keys.flatMap((key) => answers_of(key).map((answer) => [key.name, key.seed, ...answer])),
];
