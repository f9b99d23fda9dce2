import type { Command } from "commander";
import { homework_key, is, KEY_OPTIONS } from "../api/boundary.ts";
import { InputError } from "../text/errors.ts";
import { homework_key_report } from "../text/homework-key.ts";
import { with_options } from "./flags.ts";
import { open_input } from "./input.ts";
import { print, show_progress } from "./output.ts";

const FLAGS = {
  names: is.text.described("a file with a name on each line; - for standard input", "FILE"),
  ...KEY_OPTIONS,
};

async function names_in(path: string): Promise<string[]> {
  const text = await (await open_input(path)).text();
  // Garbled names would get another student's seed.
  if (/[\0\uFFFD]/.test(text)) throw new InputError("The list of names must be saved as UTF-8.");
  return text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
}

export function add_homework(program: Command): void {
  const command = program
    .command("homework")
    .description("print the key to the homework, whose numbers follow from each student's name")
    .argument("[NAME...]", "students' names, each in quotes");
  with_options(command, FLAGS, async ({ names, word, lesson, json }, given: string[]) => {
    const all = [...given, ...(names === undefined ? [] : await names_in(names))];
    if (all.length === 0) throw new InputError("Give at least one name, or --names FILE.");
    const keys = await homework_key(all, {
      word,
      lesson,
      on_progress: (progress) => show_progress(progress, "students"),
    });
    print(json, keys, () => homework_key_report(keys));
  });
}
