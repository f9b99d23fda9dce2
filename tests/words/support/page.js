// The page's own source, run in Node, so that its words can be read without a browser.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { esmExternalRequirePlugin } from "rolldown/plugins";
import { bundle } from "../../../scripts/build/bundle.ts";
import { in_project } from "../../api/support/common.js";

/**
 * Bundles the drawing helpers of `draw.js` with some files of the project, and starts the core.
 * `files` names each one: `{ words: "web/figures/play/words.tsx" }` gives its exports as `words`.
 */
export async function load_page(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "words-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const from = (path) => `from ${JSON.stringify(in_project(path))};`;
  const lines = Object.entries(files).map(([name, path]) => `export * as ${name} ${from(path)}`);
  const input = join(folder, "entry.js");
  writeFileSync(input, [`export * ${from("tests/words/support/draw.js")}`, ...lines].join("\n"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const chunks = await bundle({
    input: { page: input },
    plugins: [esmExternalRequirePlugin({ external: [/^node:/] })],
    output: { format: "esm" },
  });
  for (const { fileName, code } of chunks) {
    mkdirSync(dirname(join(folder, fileName)), { recursive: true });
    writeFileSync(join(folder, fileName), code);
  }
  const page = await import(pathToFileURL(join(folder, "page.js")));
  await page.api.start_all();
  return page;
}
