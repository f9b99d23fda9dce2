// Pyodide as parts of the page. Packing it takes seconds, so the results are kept under build/.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { pack } from "./pack.ts";

const FOLDER = "node_modules/pyodide";
const CACHE = "build/pyodide";

/** A script tag tells nothing of its progress, so the download is cut into pieces that are counted. */
const PIECES = { "pyodide.asm.wasm": 6, "python_stdlib.zip": 4 };

/** The key is the content, with the text of this file, which says what is done to it. */
function cached(content: Buffer, make: (content: Buffer) => string): string {
  const hash = createHash("sha256").update(readFileSync(import.meta.filename));
  const path = `${CACHE}/${hash.update(content).digest("hex")}`;
  if (existsSync(path)) return readFileSync(path, "utf8");
  const made = make(content);
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(path, made);
  return made;
}

/** One piece of a packed file, named as in `python_stdlib-0`. */
export function pyodide_piece(name: string): string {
  const [stem = "", at] = name.split("-");
  const [file, pieces] = Object.entries(PIECES).find(([file]) => file.startsWith(stem)) ?? ["", 1];
  const packed = cached(readFileSync(`${FOLDER}/${file}`), pack);
  const size = Math.ceil(packed.length / pieces);
  return packed.slice(Number(at) * size, (Number(at) + 1) * size);
}

export function pyodide_files(): string {
  const files = Object.entries(PIECES).map(([file, pieces]) => {
    const names = Array.from({ length: pieces }, (_, at) => `${file.split(".")[0]}-${at}`);
    return `"${file}": [${names.map((name) => `() => import("piece:${name}")`)}]`;
  });
  return `export default {${files}};`;
}

const HIDDEN = `window, document, process, require, module, exports, __filename, Deno, Bun, read,
  load, importScripts, XMLHttpRequest, WebSocket, indexedDB`;

/**
 * Pyodide's two scripts in one function, whose arguments stand in for the globals that they would
 * read and write. Without `eval` and `import()`, they can load no other code.
 */
export function pyodide_scripts(): string {
  const scripts = ["pyodide.asm.js", "pyodide.js"].map((file) => readFileSync(`${FOLDER}/${file}`));
  return cached(Buffer.concat(scripts), (code) => {
    const inner = transformSync(code.toString(), {
      minify: true,
      target: "es2022",
      supported: { "dynamic-import": false },
      define: { eval: "undefined" },
      logLevel: "error",
    });
    const { info } = JSON.parse(readFileSync(`${FOLDER}/pyodide-lock.json`, "utf8"));
    return `export const lock_file = ${JSON.stringify({ info, packages: {} })};
    export default function ({ self, location, fetch, WebAssembly, WorkerGlobalScope }) {
      var globalThis = self, ${HIDDEN};
      (() => { ${inner.code} })();
      return globalThis.loadPyodide;
    }`;
  });
}
