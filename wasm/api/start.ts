// A page starts in two steps, so that its first screen fetches only what it shows.

import first_bytes from "packed:build/wasm/first.wasm";
import create_first from "../../build/wasm/first.js";
import { functions_of } from "../bindings/compile.ts";
import { use_first_core } from "../bindings/first-core.ts";
import { once } from "./once.ts";
import { read_outline } from "./outline.ts";
import { STORED, set_stored } from "./scores.ts";
import { unpack } from "./unpack.ts";

/** Enough to choose on validation and judge on test. */
export const start = once(async () => {
  if (STORED) return;
  use_first_core(await functions_of(create_first, await unpack(first_bytes).arrayBuffer()));
  const outline = await read_outline();
  // An app that also imports the module may have the whole search by now.
  if (!STORED) set_stored(outline);
});

/** All the rest: the stored days and experiments, and the core that trains, simulates and audits. */
export const start_all = once(async () => (await import("./start-full.ts")).start_full());

/** Whether the stored search has its days, which `same_months` deals out. */
export const has_stored_days = (): boolean => STORED.table.unit === "day";
