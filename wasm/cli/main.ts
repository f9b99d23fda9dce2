import { let_main_thread_block } from "../api/boundary.ts";
import { run_command } from "./command.ts";
import { complain } from "./output.ts";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === "EPIPE") return;
  complain(`The output could not be written: ${error.message}.`);
  process.exit(1);
});

let_main_thread_block();
process.exitCode = await run_command(process.argv.slice(2));
