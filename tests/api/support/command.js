import { outputs, run_command } from "../../../dist/modules/command.js";

/** Runs the command's code in this process. Calls share their outputs, so await each in turn. */
export async function command(...words) {
  let [stdout, stderr] = ["", ""];
  outputs.result = (text) => (stdout += text);
  outputs.error = (text) => (stderr += text);
  const status = await run_command(words);
  return { status, stdout, stderr };
}
