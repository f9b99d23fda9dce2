// CPython, as Pyodide builds it, cut off from the page and the network, with the box's own package.

import arrays from "text:wasm/api/python/box/arrays.py";
import cells from "text:wasm/api/python/box/cells.py";
import exercises from "text:wasm/api/python/box/exercises.py";
import lab from "text:wasm/api/python/box/lab.py";
import lab_slips from "text:wasm/api/python/box/lab_slips.py";
import lab_solutions from "text:wasm/api/python/box/lab_solutions.py";
import lab_tools from "text:wasm/api/python/box/lab_tools.py";
import mistakes from "text:wasm/api/python/box/mistakes.py";
import page from "text:wasm/api/python/box/page.py";
import rng from "text:wasm/api/python/box/rng.py";
import run_scripts, { lock_file } from "pyodide-scripts";
import { unpack } from "../unpack.ts";
import type { PythonOutput } from "./transcript.ts";

/** What the Python side imports as `_host`. */
export interface PythonHost {
  names: string[];
  call(name: string, values: [positional: unknown[], named: object]): unknown;
  write(kind: "text" | "table", text: string): void;
  /** What is printed and called from now on is not the student's. */
  begin_check(): void;
}

/** The class of box/cells.py. */
export interface Box {
  use_search(search: unknown): void;
  run(code: string, exercise: string): PythonOutput[];
  run_lab(code: string, sheet: unknown): PythonOutput[];
  reset(): void;
}

/** Pyodide's files by name, each packed. */
export type PackedFiles = Record<string, string>;

const MODULES = {
  arrays,
  cells,
  exercises,
  lab,
  lab_slips,
  lab_solutions,
  lab_tools,
  mistakes,
  page,
  rng,
};
const MOST_BYTES = 600 * 2 ** 20;
const SIGINT = 2;
const FOLDER = "pyodide://files/";

/**
 * All that Pyodide's scripts see of the world. They take it for a worker wherever they run, so they
 * leave nothing on a host's window, and their `fetch` answers only from `files`.
 */
function globals_for(files: PackedFiles, fail: (error: unknown) => void) {
  class WorkerGlobalScope {}
  const location = new URL(FOLDER);
  const self = Object.assign(new WorkerGlobalScope(), {
    location,
    navigator: globalThis.navigator,
    WorkerGlobalScope,
    BigInt64Array,
    BigUint64Array,
    FinalizationRegistry,
    TextEncoder,
  });
  async function instantiateStreaming(file: Promise<Response>, imports: WebAssembly.Imports) {
    const env = imports.env as { emscripten_resize_heap(bytes: number): boolean };
    const resize = env.emscripten_resize_heap;
    env.emscripten_resize_heap = (bytes) => bytes >>> 0 <= MOST_BYTES && resize(bytes);
    return WebAssembly.instantiate(await (await file).arrayBuffer(), imports);
  }
  return {
    self: Object.assign(self, { self }),
    location,
    WorkerGlobalScope,
    fetch: async (url: URL) => unpack(files[url.pathname.slice(1)] ?? ""),
    WebAssembly: Object.assign(Object.create(WebAssembly), {
      // Pyodide only logs a failure here, and then waits for ever.
      instantiateStreaming: (...values: Parameters<typeof instantiateStreaming>) =>
        instantiateStreaming(...values).catch(fail),
    }),
  };
}

/** `is_late` is asked now and then while Python runs. Once it is true, the interpreter is lost. */
export async function start_interpreter(
  files: PackedFiles,
  host: PythonHost,
  is_late?: () => boolean,
): Promise<Box> {
  const print = (line: string) => host.write("text", `${line}\n`);
  const python = await new Promise<import("pyodide").PyodideAPI>((resolve, reject) =>
    run_scripts(globals_for(files, reject))({
      indexURL: FOLDER,
      lockFileContents: lock_file,
      jsglobals: Object.create(null),
      enableRunUntilComplete: false,
      stdin: () => null,
      stdout: print,
      stderr: print,
    }).then(resolve, reject),
  );
  python.registerJsModule("_host", host);
  python.FS.mkdirTree("/lib/box/_box");
  for (const [name, text] of Object.entries(MODULES)) {
    python.FS.writeFile(`/lib/box/_box/${name}.py`, text);
  }
  python.runPython("import sys; sys.path.append('/lib/box')");
  const box = python.pyimport("_box.cells").Box();
  python.unregisterJsModule("js");
  python.unregisterJsModule("pyodide_js");
  python.runPython(`for name in list(sys.modules):
    if name.partition(".")[0] in ("js", "pyodide_js"): del sys.modules[name]`);
  if (is_late) {
    // Python polls this buffer for a signal. No other thread can write to it, so a getter does.
    const get = () => (is_late() ? SIGINT : 0);
    python.setInterruptBuffer(Object.defineProperty({}, 0, { get, set() {} }) as Uint8Array);
  }
  return box;
}
