import type { Progress, Question } from "../api/boundary.ts";
import { printable, UNPRINTABLE } from "../text/format.ts";

/** Where results and errors are written. The tests replace these, to run many commands in one process. */
export const outputs = {
  result: (text: string): unknown => process.stdout.write(text),
  error: (text: string): unknown => process.stderr.write(text),
};

/** JSON can escape the codes that must not reach a terminal, so it loses nothing. */
const json_text = (value: unknown) =>
  JSON.stringify(value, null, 2).replace(
    UNPRINTABLE,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export function print(as_json: boolean | undefined, value: unknown, report: () => string): void {
  outputs.result(`${as_json ? json_text(value) : printable(report())}\n`);
}

/** A question as a program can read it. */
export function print_question(question: Question): void {
  const { doubt, asks, needs, proposal } = question;
  print(true, { question: { doubt, asks, needs, proposal } }, String);
}

/** Breaks lines between words, or between the members of a list that semicolons part. */
export const wrapped = (text: string, width = 80, is_list = false): string =>
  text
    .replace(/\s+/g, " ")
    .replace(new RegExp(`(.{1,${width}})(?:${is_list ? "(?<=;)" : ""} |$)`, "g"), "$1\n")
    .trimEnd();

export function complain(message: string): void {
  outputs.error(`winners-curse: ${printable(message.trim().replace(/\s*\n\s*/g, " "))}\n`);
}

/** Shows progress on a terminal, and wipes it when done. */
export function show_progress({ done, total }: Progress, unit = "models"): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r\x1b[K${done < total ? `${done} of ${total} ${unit}` : ""}`);
}
