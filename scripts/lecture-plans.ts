// Writes the lectures' plans into docs/teaching.md, from the data that the decks show.

import { readFileSync, writeFileSync } from "node:fs";
import { LECTURES, type Lecture } from "../web/views/teach/lectures.ts";

const GUIDE = "docs/teaching.md";
const PLANS = /(?<=<!-- plans: .* -->\n)[\s\S]*(?=<!-- end of plans -->)/;

const table = (heads: string[], rows: string[][]) =>
  [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

const plan = ({ title, aim, slides, misconceptions }: Lecture, place: number) =>
  [
    `### Lecture ${place + 1}: ${title}`,
    aim,
    table(
      ["Minute", "Figure", "Do", "Ask"],
      slides.map(({ minute, figure, note, question }) => [
        `${minute}`,
        `\`${figure}\``,
        note,
        question,
      ]),
    ),
    table(
      ["A student says", "What is so", "Show"],
      misconceptions.map(({ says, truth, figure }) => [`“${says}”`, truth, `\`${figure}\``]),
    ),
  ].join("\n\n");

const guide = readFileSync(GUIDE, "utf8");
if (!PLANS.test(guide)) throw new Error(`${GUIDE} has lost the comments around its plans.`);
const current = guide.replace(PLANS, () => `\n${LECTURES.map(plan).join("\n\n")}\n\n`);
if (process.argv.includes("--write")) writeFileSync(GUIDE, current);
else if (current !== guide)
  throw new Error(`The plans in ${GUIDE} are out of date. Run ./dev format.`);
