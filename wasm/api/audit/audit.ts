import type { FileInput } from "../../files/formats/open.ts";
import { check_bytes } from "../../files/limits.ts";
import { InputError, naming } from "../../text/errors.ts";
import { count } from "../../text/format.ts";
import { in_api_worker } from "../api-worker.ts";
import { opened } from "../files/opened.ts";
import { checked, type Given, is } from "../options.ts";
import { AUDIT_OPTIONS } from "./options.ts";
import type { Audit } from "./types.ts";

export const GATE = {
  /** The module rejects with `NotReal`. */
  require_real: is.flag.or(false).described("exit 1 unless the lead is found to be real"),
};
const OPTIONS = { ...AUDIT_OPTIONS, ...GATE, signal: is.signal };

/** A real lead was required, and `audit` found none. */
export class NotReal extends Error {
  override name = "NotReal";
  readonly audit: Audit;

  constructor(audit: Audit) {
    super(`A real lead is required, but the finding is "${audit.finding}".`);
    this.audit = audit;
  }
}

export const MAX_FILES = 10_000;

/** Whether a file in a folder is read. Hidden files are not. */
export const is_table_path = (path: string): boolean =>
  /\.(csv|tsv|jsonl?|ndjson|xlsx)(\.gz)?$/i.test(path) && !/(^|\/)[.~]/.test(path);

/** Several files are known by their names, so each should be a `File`. */
async function log_files(input: FileInput | readonly FileInput[], sheet: string | undefined) {
  const inputs: unknown[] = Array.isArray(input) ? input : [input];
  if (inputs.length === 0 || inputs.length > MAX_FILES) {
    throw new InputError(
      `The audit takes 1 to ${count(MAX_FILES)} files, but got ${count(inputs.length)}.`,
    );
  }
  const files = [];
  let bytes = 0;
  for (const each of inputs) {
    const path = each instanceof File ? each.name : "";
    const { file } = await naming(inputs.length > 1 && path, () => opened(each, sheet));
    bytes += file.size;
    check_bytes(bytes, "All that was given");
    files.push({ path, file });
  }
  return files;
}

/** Reads a tuning log or results by item, and estimates how much of the winner's lead is real. */
export async function audit(
  input: FileInput | readonly FileInput[],
  options?: Given<typeof OPTIONS>,
): Promise<Audit> {
  const { signal, require_real, ...choices } = checked(OPTIONS, options);
  if (choices.noise !== undefined && choices.validation_size !== undefined) {
    throw new InputError("Give the noise or the validation size, not both.");
  }
  const files = await log_files(input, choices.sheet);
  const result = await in_api_worker("judge_log", [files, choices], signal);
  if (require_real && result.finding !== "real") throw new NotReal(result);
  return result;
}
