import type { Writer } from "../write-data.ts";

/** The second lesson's study, which its view shows before anything is downloaded. */
export const write: Writer = async ({ walk_forward, load_brent }) =>
  walk_forward(await load_brent(), { gains: true });
