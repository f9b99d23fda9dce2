// A question's proposal, as a command that can be pasted into a shell.

import { type LogQuestion, question_text } from "../text/errors.ts";
import { printable } from "../text/format.ts";
import { wrapped } from "./output.ts";

/** For a POSIX shell, in which nothing has a meaning between single quotes. */
const quoted = (word: string) =>
  /^[\w.,:/@+-][\w.,:/@+=-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function flag_words(name: string, value: unknown): string[] {
  const flag = name.replaceAll("_", "-");
  if (typeof value === "boolean") return [`--${value ? "" : "no-"}${flag}`];
  return [value].flat().flatMap((each) => [`--${flag}`, quoted(String(each))]);
}

/** `flags` are those that were given, which the proposal adds to. */
export function proposal_text(question: LogQuestion, paths: string[], flags: object): string {
  const { doubt, proposal, log } = question;
  const words = [
    ...paths.map((path) => quoted(/^-./.test(path) ? `./${path}` : path)),
    ...Object.entries({ ...flags, ...proposal }).flatMap(([name, it]) => flag_words(name, it)),
  ];
  const reading = proposal?.missing
    ? "To count each missing score as the worst, run:"
    : `It seems to be ${log.layout.sentence}. If so, run:`;
  const others = question_text({ ...question, doubt: "If not, change that line." }, true);
  return printable(
    `${wrapped(`winners-curse: ${doubt}`)}\n${wrapped(reading)}\n  winners-curse audit ${words.join(" ")}\n${others}\n`,
  );
}
