// The page and the element's script, with the parts that web/app/parts.ts loads on first use.

import { copyFileSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import type { OutputChunk } from "rolldown";
import { bundle, minified, script_of } from "./bundle.ts";
import { write } from "./write.ts";

export type Parts = Map<string, OutputChunk>;

/** The part and all that it needs before it can run. */
export function needed_by(parts: Parts, file: string, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  for (const other of parts.get(file)?.imports ?? []) needed_by(parts, other, found);
  return found;
}

// In ASCII, since a classic script is decoded in its host page's charset, whatever that is.
const finished = (code: string) =>
  minified(code).replace(/\P{ASCII}/gu, (letter) =>
    letter
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join(""),
  );

// As the bundler spells `import` and, with the opening, `import()`.
const REFERENCE =
  /(Promise\.resolve\(\)(\.then\(\(\) => (?:\/\*.*?\*\/ )?[\w$.(]*))?require\(["`](\.[^"`]+\.js)["`]\)/g;

/** A `Part` of web/app/parts.ts. Each `import()` first fetches the files that it needs. */
function function_of(parts: Parts, inline: Set<string>, file: string): string {
  const { code, dynamicImports } = parts.get(file) as OutputChunk;
  const unseen = new Set(dynamicImports.filter((other) => !needed_by(parts, file).has(other)));
  const body = code.replace(REFERENCE, (_, is_dynamic, then, path) => {
    const target = posix.join(posix.dirname(file), path);
    if (!is_dynamic) return `require("${target}")`;
    unseen.delete(target);
    const files = [...needed_by(parts, target)].filter((other) => !inline.has(other));
    return `require.fetch(${JSON.stringify(files)})${then}require("${target}")`;
  });
  if (unseen.size > 0) throw new Error(`In ${file}, no import() of ${[...unseen]} was found.`);
  return `function(exports,require){"use strict";${body}\n}`;
}

export async function write_page(): Promise<Parts> {
  const chunks = await bundle({
    input: { page: "web/app/page.ts", "winners-curse": "web/app/define.ts" },
    output: {
      format: "cjs",
      exports: "named",
      minify: false,
      // The digest keeps a browser's cache from mixing the code of two releases.
      chunkFileNames: ({ name }) => (/^rows-/.test(name) ? "[name].js" : "parts/[name]-[hash].js"),
      sanitizeFileName: (name) => name.replace(/^\0/, "").replace(/[^\w./[\]-]/g, "-"),
    },
  });
  const parts: Parts = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  const shared = needed_by(parts, "winners-curse.js");
  const loader = await script_of("web/app/parts.ts", "loader");
  const script = (entry: string) => {
    const inline = [...needed_by(parts, entry)].map(
      (file) => `"${file}":${function_of(parts, shared, file)}`,
    );
    return finished(`(()=>{${loader};loader.run("${entry}",{${inline}})})();`);
  };

  for (const { fileName, isEntry } of chunks) {
    if (isEntry || shared.has(fileName)) continue;
    write(
      fileName,
      finished(`document.currentScript.code=${function_of(parts, shared, fileName)};`),
    );
  }
  write("winners-curse.js", script("winners-curse.js"));
  const inline = script("page.js").replace(/<(?=!--|\/script)/gi, "\\x3c");
  // Most sites that preview a link need the picture's whole address, which only the publisher knows.
  const preview = `${process.env.CURSE_SITE?.replace(/\/?$/, "/") ?? ""}preview.png`;
  const page = readFileSync("web/app/index.html", "utf8").replace("preview.png", () => preview);
  copyFileSync("docs/story.png", "dist/preview.png");
  write(
    "index.html",
    page.replace("<script></script>", () => `<script>${inline}</script>`),
  );
  write("course.html", readFileSync("web/app/course.html", "utf8"));
  return parts;
}
