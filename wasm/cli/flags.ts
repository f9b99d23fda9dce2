// A command's flags, made from the options of the functions that it calls.

import { type Command, Option as Flag } from "commander";
import { type AnyOption, from_text, type Given, is, type Options } from "../api/boundary.ts";
import { is_question } from "../text/errors.ts";
import { print_question } from "./output.ts";

/** The options that every command has. */
const OUTPUT = { json: is.flag.described("print JSON at full precision") };

const PLACEHOLDERS: Partial<Record<AnyOption["kind"], string>> = { whole: "N", number: "X" };

function help_of({ kind, range, help, default: unset }: AnyOption): string {
  const notes = [
    kind === "choice" && range?.join(", "),
    kind === "list" && "may be repeated",
    String(unset ?? "") && `default: ${unset}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${help} (${notes.join("; ")})` : `${help}`;
}

function flags_of(name: string, option: AnyOption): [Flag, ...Flag[]] {
  const word = name.replaceAll("_", "-");
  const { kind, item, placeholder = PLACEHOLDERS[kind] ?? "NAME" } = option;
  if (kind === "flag") return [new Flag(`--${option.default ? "no-" : ""}${word}`, option.help)];
  const flag = new Flag(`--${word} <${placeholder}>`, help_of(option)).argParser(
    (text, earlier: unknown) =>
      item
        ? [...((earlier as unknown[]) || []), from_text(item, name, text)]
        : from_text(option, name, text),
  );
  return kind === "text_or_false" ? [flag, new Flag(`--no-${word}`, "use no such column")] : [flag];
}

/**
 * Gives the command a flag for each option that has help. `run` gets the command's arguments, and
 * the flags that were given, checked and under the options' own names.
 */
export function with_options<Table extends Options, Arguments extends unknown[]>(
  command: Command,
  options: Table,
  run: (flags: Given<Table & typeof OUTPUT>, ...values: Arguments) => void | Promise<void>,
): void {
  const keys = new Map<string, string>();
  for (const [name, option] of Object.entries<AnyOption>({ ...options, ...OUTPUT })) {
    if (!option.help) continue;
    const flags = flags_of(name, option);
    for (const flag of flags) command.addOption(flag);
    keys.set(name, flags[0].attributeName());
  }
  command.action(async () => {
    const given = [...keys].filter(([, key]) => command.getOptionValueSource(key) === "cli");
    const flags = Object.fromEntries(
      given.map(([name, key]) => [name, command.getOptionValue(key)]),
    );
    try {
      await run(flags as Parameters<typeof run>[0], ...(command.processedArgs as Arguments));
    } catch (error) {
      if (flags.json && is_question(error)) print_question(error);
      throw error;
    }
  });
}
