// Fails the build where the first screen would fetch too much, or call C++ that it does not have.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { needed_by, type Parts } from "./page.ts";

const MOST_BYTES = 150_000;

/** For each first screen, the modules that it loads by `import()`. */
const FIRST_SCREENS: Record<string, string[]> = {
  "The story": [],
  Play: ["web/figures/play/OneDraw.tsx", "web/figures/box/PythonBox.tsx"],
};

export function check_first_screen(parts: Parts): void {
  const inline = needed_by(parts, "page.js");
  for (const [screen, modules] of Object.entries(FIRST_SCREENS)) {
    const files = new Set(["index.html"]);
    for (const module of modules) {
      const part = [...parts.values()].find(({ moduleIds }) =>
        moduleIds.some((id) => id.endsWith(module)),
      );
      if (!part) throw new Error(`The page has no module ${module}.`);
      needed_by(parts, part.fileName, files);
    }
    const fetched = [...inline, ...files].flatMap((file) => parts.get(file)?.moduleIds ?? []);
    if (fetched.some((id) => id.endsWith("wasm/bindings/core.ts"))) {
      throw new Error(
        `${screen} imports \`core\`. Use \`first_core\`, or load that code on first use.`,
      );
    }
    const bytes = [...files]
      .filter((file) => !inline.has(file))
      .map((file) => gzipSync(readFileSync(`dist/${file}`)).length)
      .reduce((sum, size) => sum + size);
    console.log(`${screen} fetches ${(bytes / 1000).toFixed(1)} KB gzipped`);
    if (bytes > MOST_BYTES) throw new Error(`${screen} is over ${MOST_BYTES / 1000} KB gzipped.`);
  }
}
