import { Option } from "commander";
import type { Progress } from "../api/boundary.ts";
import { typed_number } from "../text/checks.ts";

/** Where results and errors are written. The tests replace these, to run many commands in one process. */
export const outputs = {
  result: (text: string): unknown => process.stdout.write(text),
  error: (text: string): unknown => process.stderr.write(text),
};

/** Text from a user's file must not steer their terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");

/** Leaves the checking to the module, which quotes text that is no number. */
export const as_number = (text: string): number => typed_number(text) as number;

export const json_option = (): Option => new Option("--json", "print JSON at full precision");

export function print(as_json: boolean | undefined, value: unknown, report: () => string): void {
  outputs.result(`${as_json ? JSON.stringify(value, null, 2) : printable(report())}\n`);
}

export function complain(message: string): void {
  outputs.error(`winners-curse: ${printable(message.trim().replace(/\s*\n\s*/g, " "))}\n`);
}

/** Shows progress on a terminal, and wipes it when done. */
export function show_progress({ done, total }: Progress, unit = "models"): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r\x1b[K${done < total ? `${done} of ${total} ${unit}` : ""}`);
}
