// The package as a user gets it, in a folder outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { curse, search, simulate_market } from "../../dist/index.js";
import { in_project, needs, unless_missing } from "../api/support/common.js";
import { open, serve, wait_for } from "./support/browser.js";
import { run_python } from "./support/python.js";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "winners-curse-")));
after(() => rmSync(scratch, { recursive: true }));

const run = (cwd, command, ...words) =>
  execFileSync(command, words, { cwd, encoding: "utf8", stdio: "pipe" });

function install(source) {
  const app = mkdtempSync(join(scratch, "app-"));
  writeFileSync(join(app, "package.json"), '{ "type": "module" }');
  run(app, "npm", "install", "--no-audit", "--allow-git=all", source);
  return app;
}

const trained = (await search(simulate_market({ rows: 500 }), { count: 2 })).trials;
const PROGRAM = `import { curse, search, simulate_market } from "winners-curse";
const { trials } = await search(simulate_market({ rows: 500 }), { count: 2 });
const output = JSON.stringify([curse(20), trials]);`;

function assert_works_in_node(app) {
  for (const node of [process.execPath, process.env.CURSE_OLDEST_NODE]) {
    const printed = run(
      app,
      node,
      "--input-type=module",
      "--eval",
      `${PROGRAM} console.log(output);`,
    );
    assert.deepEqual(JSON.parse(printed), [curse(20), trained]);
    assert.match(run(app, node, "node_modules/.bin/winners-curse", "lesson"), /0\.7844/);
  }
  assert.match(run(app, "npx", "--no", "winners-curse", "curse", "20"), /0\.6778/);
}

// Other tests are reading dist/, so it must not be built again.
const tarball = join(
  scratch,
  run(
    in_project(""),
    "npm",
    "pack",
    "--ignore-scripts",
    "--silent",
    "--pack-destination",
    scratch,
  ).trim(),
);
const app = install(tarball);

test("from npm pack, the module and the command work", () => assert_works_in_node(app));

test("publint is clean", () =>
  assert.match(run(scratch, "publint", "run", tarball, "--strict"), /All good/));

test("the types accept right calls and refuse wrong ones", () => {
  writeFileSync(
    join(app, "use.ts"),
    `import { curse, rank_corr, VAL, TEST, search, load_elec2 } from "winners-curse";
    import "winners-curse/element";
    export const figures: number[] = [curse(20, true, 7).exact.test, curse(20, { seed: 1 }).gap, rank_corr(VAL, TEST)];
    export const depth: number | null = (await search(await load_elec2())).trials[0].setting.max_depth;
    export const k: number = (await document.createElement("winners-curse").curse(5)).k;
    // @ts-expect-error
    curse("20");
    // @ts-expect-error
    curse(20).tset;`,
  );
  assert.equal(
    run(app, "tsc", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "use.ts"),
    "",
  );
});

test(
  "it works in a Vite app, training rows and element included",
  needs("electricity.csv"),
  async (t) => {
    writeFileSync(
      join(app, "index.html"),
      '<pre></pre><winners-curse view="play"></winners-curse><script type="module" src="main.js"></script>',
    );
    writeFileSync(
      join(app, "main.js"),
      `import "winners-curse/element"; import { load_elec2 } from "winners-curse"; ${PROGRAM}
    document.querySelector("pre").textContent = output + (await load_elec2()).labels.length;`,
    );
    await build({ root: app, logLevel: "silent" });
    const built = readdirSync(join(app, "dist"), { recursive: true }).filter((file) =>
      file.includes("."),
    );
    const pages = Object.fromEntries(
      built.map((file) => [`/${file}`, readFileSync(join(app, "dist", file))]),
    );
    const page = await open(t, (await serve({ pages })).origin);
    assert.equal(
      await wait_for(page, "body > pre", "45312"),
      `${JSON.stringify([curse(20), trained])}45312`,
    );
    await wait_for(page, ".verdict", "0.6778");
    assert.equal(await run_python(page, "curse(20).test"), `${curse(20).test}`);
  },
);

const IN_GIT = unless_missing(existsSync(in_project(".git")), "The git history");

test("from a git URL, it builds itself and works", IN_GIT, () => {
  // Lends this checkout's toolchain and data, which would otherwise be fetched again.
  process.env.CURSE_TOOLCHAIN = join(process.env.CURSE_PREFIX, "..");
  process.env.CURSE_DATA = in_project("build/data");
  assert_works_in_node(install(`git+${pathToFileURL(in_project(""))}`));
});
