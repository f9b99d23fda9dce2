// The npm package: the module, the command and the element as ES modules that share their code.

import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { esmExternalRequirePlugin } from "rolldown/plugins";
import { bundle } from "./bundle.ts";
import { write } from "./write.ts";

export async function write_module(): Promise<void> {
  const chunks = await bundle({
    input: {
      index: "wasm/api/index.ts",
      cli: "wasm/cli/main.ts",
      "modules/command": "wasm/cli/command.ts",
      element: "web/app/define.ts",
    },
    plugins: [esmExternalRequirePlugin({ external: [/^node:/] })],
    // Unminified, which keeps the comments that tell other bundlers to leave Node's modules alone.
    output: { format: "esm", chunkFileNames: "modules/[name]-[hash].js" },
  });
  for (const { fileName, code } of chunks) {
    if (fileName === "cli.js") write(fileName, `#!/usr/bin/env node\n${code}`, 0o755);
    else write(fileName, code);
  }

  execFileSync("tsc", ["--project", "scripts/tsconfig.types.json"], { stdio: "inherit" });
  for (const types of ["build/wasm/core.d.ts", "build/wasm/first.d.ts"])
    cpSync(types, `dist/types/${types}`);
  cpSync("web/app/package-element.d.ts", "dist/element.d.ts");
  write("index.d.ts", 'export * from "./types/wasm/api/index.js";\n');
}
