import type { FileInput } from "../../files/formats/open.ts";
import { InputError } from "../../text/errors.ts";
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

/** Reads a tuning log or results by item, and estimates how much of the winner's lead is real. */
export async function audit(input: FileInput, options?: Given<typeof OPTIONS>): Promise<Audit> {
  const { signal, require_real, ...choices } = checked(OPTIONS, options);
  if (choices.noise !== undefined && choices.validation_size !== undefined) {
    throw new InputError("Give the noise or the validation size, not both.");
  }
  const { file } = await opened(input, choices.sheet);
  const result = await in_api_worker("judge_log", [file, choices], signal);
  if (require_real && result.finding !== "real") throw new NotReal(result);
  return result;
}
