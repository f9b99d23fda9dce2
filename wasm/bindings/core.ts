import type { MainModule } from "../../build/wasm/core.js";
import { use_first_core } from "./first-core.ts";

export type * from "../../build/wasm/core.js";

/** All the C++ functions. The build refuses a first screen that imports this. */
export let core: MainModule;

export function use_core(functions: MainModule): void {
  core = functions;
  use_first_core(functions);
}
