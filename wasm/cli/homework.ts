import type { Command } from "commander";
import {
  homework_key,
  is,
  KEY_OPTIONS,
  LAB_KEY_OPTIONS,
  lab_key,
  type Progress,
} from "../api/boundary.ts";
import { InputError } from "../text/errors.ts";
import { homework_key_report } from "../text/homework-key.ts";
import { lab_key_report } from "../text/lab.ts";
import { with_options } from "./flags.ts";
import { open_input } from "./input.ts";
import { print, show_progress } from "./output.ts";

const NAMES = {
  names: is.text.described("a file with a name on each line; - for standard input", "FILE"),
};

async function names_in(path: string): Promise<string[]> {
  const text = await (await open_input(path)).text();
  // Garbled names would get another student's seed.
  if (/[\0\uFFFD]/.test(text)) throw new InputError("The list of names must be saved as UTF-8.");
  return text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
}

async function students(given: string[], path: string | undefined): Promise<string[]> {
  const all = [...given, ...(path === undefined ? [] : await names_in(path))];
  if (all.length === 0) throw new InputError("Give at least one name, or --names FILE.");
  return all;
}

const key_command = (program: Command, name: string) =>
  program
    .command(name)
    .description(`print the key to the ${name}, whose numbers follow from each student's name`)
    .argument("[NAME...]", "students' names, each in quotes");

const on_progress = (progress: Progress) => show_progress(progress, "students");

export function add_homework(program: Command): void {
  with_options(
    key_command(program, "homework"),
    { ...NAMES, ...KEY_OPTIONS },
    async ({ names, word, lesson, json }, given: string[]) => {
      const keys = await homework_key(await students(given, names), { word, lesson, on_progress });
      print(json, keys, () => homework_key_report(keys));
    },
  );
}

export function add_lab(program: Command): void {
  with_options(
    key_command(program, "lab"),
    { ...NAMES, ...LAB_KEY_OPTIONS },
    async ({ names, word, json }, given: string[]) => {
      const keys = await lab_key(await students(given, names), { word, on_progress });
      print(json, keys, () => lab_key_report(keys));
    },
  );
}
