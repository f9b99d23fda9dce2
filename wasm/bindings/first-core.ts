import type { MainModule } from "../../build/wasm/core.js";
import type { MainModule as FirstBuild } from "../../build/wasm/first.js";

type FirstCore = Pick<MainModule, keyof FirstBuild>;

/** The C++ functions of wasm/bindings/first/, which are all that a page's first screen has. */
export let first_core: FirstCore;

/** The full build has these functions too, and takes over once it is there. */
export function use_first_core(functions: FirstCore): void {
  first_core = functions;
}
