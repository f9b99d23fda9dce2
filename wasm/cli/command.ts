import { Command, CommanderError } from "commander";
import { start_all } from "../api/boundary.ts";
import { is_input_error } from "../text/errors.ts";
import { add_audit } from "./audit.ts";
import { add_curse } from "./curse.ts";
import { add_homework, add_lab } from "./homework.ts";
import { with_flags } from "./input.ts";
import { add_lesson } from "./lesson.ts";
import { complain, outputs } from "./output.ts";
import { add_search } from "./search.ts";
import { add_walk_forward } from "./walk-forward.ts";

const BAD_INPUT = 2;

export { outputs };

function new_program(): Command {
  const program = new Command("winners-curse")
    .description("How much of a tuned model's lead is luck?")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "")) });
  add_curse(program);
  add_search(program);
  add_walk_forward(program);
  add_lesson(program);
  add_audit(program);
  add_homework(program);
  add_lab(program);
  return program;
}

/** Runs the command on the words typed after its name, and returns its exit status. */
export async function run_command(words: string[]): Promise<number> {
  try {
    await start_all();
    await new_program().parseAsync(words, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && BAD_INPUT;
    // A question with a proposal takes several lines.
    if (is_input_error(error) && "printed" in error) outputs.error(`${error.printed}`);
    else complain(with_flags(error));
    return is_input_error(error) ? BAD_INPUT : 1;
  }
}
