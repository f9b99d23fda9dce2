// Addresses to hand to somebody else.

import { beside, is_inline } from "./address.ts";
import type { App } from "./app.ts";
import { INITIAL, type State, to_hash } from "./schema.ts";

/** The page in this state, with defaults for the rest. */
export function link_to(state: Partial<State>): string {
  const page = is_inline ? location.href.replace(/#.*/s, "") : beside("index.html");
  return `${page}#${to_hash({ ...INITIAL, ...state })}`;
}

export const is_on_this_machine = (): boolean =>
  /^file:|\/\/(localhost|127\.0\.0\.1)[:/]/.test(beside(""));

export const ONLY_HERE =
  "This address works only on your machine. Put the files on a web host, and copy it from there.";

/** Whether a reload brings back the link as it stands. An element or a frame starts anew. */
export const has_address = (app: App): boolean => Boolean(app.keeper.store) && parent === window;
