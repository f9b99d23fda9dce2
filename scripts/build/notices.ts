import { readdirSync, readFileSync } from "node:fs";
import { bundled_packages } from "./bundle.ts";
import { write } from "./write.ts";

const COMPILED =
  "The WebAssembly holds nlohmann/json (MIT, copyright Niels Lohmann), Eigen (MPL 2.0, source at " +
  "https://libeigen.gitlab.io), fast_float (MIT, copyright the fast_float authors) and " +
  "Emscripten's runtime with musl (MIT) and libc++ (Apache 2.0).\n";

// Pyodide's npm package holds no licence, so the texts are kept beside this file.
const LICENCES = "scripts/build/licences";

function notice_of(name: string): string {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const read = (entry: string) => readFileSync(`${folder}/${entry}`, "utf8");
  return `${name}\n\n${file ? read(file) : `Licence: ${JSON.parse(read("package.json")).license}\n`}`;
}

export function write_notices(): void {
  const notices = [...bundled_packages].sort().map(notice_of);
  for (const file of readdirSync(LICENCES).sort()) {
    notices.push(readFileSync(`${LICENCES}/${file}`, "utf8"));
  }
  write("NOTICES.txt", [readFileSync("LICENSE", "utf8"), COMPILED, ...notices].join("\n----\n\n"));
}
