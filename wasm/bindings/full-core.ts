import create_module from "../../build/wasm/core.js";
import { functions_of } from "./compile.ts";
import { use_core } from "./core.ts";

/** What `instantiate` was given, to pass on to workers. */
export let core_bytes: BufferSource;

export async function instantiate(bytes: BufferSource): Promise<void> {
  use_core(await functions_of(create_module, bytes));
  core_bytes = bytes;
}
