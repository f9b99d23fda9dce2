// The Python box within a page: stopping, the controls, teachers' code, and every kind of host.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "../../dist/index.js";
import { in_project, needs } from "../api/support/common.js";
import { PYTHON_EXAMPLES } from "../api/support/manual.js";
import { open, press, serve, site, wait_for, workers_end } from "./support/browser.js";
import { editor_in, python_output, run_python, start_python } from "./support/python.js";

const LEAST_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
const ELEMENT = '<winners-curse figure="box"></winners-curse>';

async function hosted(t, body, policy, script = "/winners-curse.js") {
  const html = `<!doctype html><meta charset="utf-8"><script src="${script}"></script>${body}`;
  const headers = policy && { "content-security-policy": policy };
  const { origin } = await serve({ pages: { "/host.html": html }, headers });
  return open(t, `${origin}/host.html`);
}

const link_of = async (page) =>
  Object.fromEntries(
    new URLSearchParams(await page.locator("winners-curse").evaluate((node) => node.link)),
  );

function requests_for_python(page) {
  const urls = [];
  page.on("request", (request) => request.url().includes("/piece-") && urls.push(request.url()));
  return urls;
}

test("buttons need no Python, which loads at the first focus and can be tried again", async (t) => {
  const page = await open(t, "#view=play");
  const fetched = requests_for_python(page);
  await press(page, "curse(20, same_months=True)");
  assert.ok((await python_output(page)).includes(api.curse(20, true).test.toFixed(4)));
  assert.deepEqual([await link_of(page), fetched], [{ same_months: "true" }, []]);

  const held = new Promise((resolve) => page.route(/piece-pyodide-3/, resolve, { times: 1 }));
  await editor_in(page).focus();
  const route = await held;
  await page.locator("progress[aria-label='Loading Python'][value='0.3']").waitFor();
  await route.abort();
  await press(page, "Try again");
  assert.equal(await run_python(page, "1 + 1"), "2");
  assert.equal(fetched.length, new Set(fetched).size + 1);
});

test("an endless loop and endless output can be stopped", async (t) => {
  const page = await open(t, "#figure=box");
  await start_python(page, "x = 1\nprint('begun')\nwhile True: pass");
  await wait_for(page, ".history", "begun");
  await Promise.all([workers_end(page), press(page, "Stop")]);
  assert.match(await python_output(page), /^begun\nStopped\. Python starts afresh/);
  assert.match(await run_python(page, "x"), /NameError/);

  await start_python(page, "while True: print('more')");
  await wait_for(page, ".history", "… and more");
  await press(page, "Stop");
  assert.equal((await python_output(page)).match(/^more$/gm).length, 300);
  assert.match(await run_python(page, "for i in range(1300): print(i)"), /299\n… and 1,000 more$/);
  assert.ok((await run_python(page, "list(range(200_000))")).length < 31_000);
});

test("the controls move to the values that all the calls share, unless they are hidden", async (t) => {
  const page = await open(t, "#view=play&luck_seed=9&windows=3");
  await run_python(page, "for K in range(1, 9): curse(K, seed=K)");
  assert.deepEqual(await link_of(page), { luck_seed: "9", windows: "3" });
  await run_python(page, "curse(20, same_months=True)");
  await run_python(page, "for K in [1, 5, 20]: print(K, curse(K).test)");
  assert.deepEqual(await link_of(page), { luck_seed: "9", windows: "3" });
  await run_python(page, "curse(7, True, 5)");
  await wait_for(page, ".verdict", api.curse(7, true, 5).test.toFixed(4));
  await run_python(page, "gap_split()\nrank_corr(VAL, TEST)");
  assert.deepEqual(await link_of(page), { k: "200", seed: "5", windows: "3" });
  await run_python(page, "forward_windows(20)");
  assert.deepEqual(await link_of(page), { seed: "5", way: "forward_windows" });

  // A new hash keeps the page, and so the interpreter, which takes seconds to start.
  await page.goto(`${site.origin}/#view=play&seed=7&hide=seed&lock=true`);
  assert.equal(await run_python(page, "curse(5).test"), `${api.curse(5, { seed: 7 }).test}`);
  assert.match(await run_python(page, "curse(9, seed=2)"), /The plots do not show this call/);
  assert.deepEqual(await link_of(page), { k: "5", seed: "7", hide: "seed", lock: "true" });
  assert.match(await run_python(page, "search(2)"), /The test is locked/);
});

test("a teacher's code waits for the student, and two elements share the download but no variable", async (t) => {
  const code = "\n    for K in [1]:\n        print(K &lt; 2)\n  <p>Needs JavaScript.</p>";
  const page = await hosted(t, `<winners-curse figure="box">${code}</winners-curse>${ELEMENT}`);
  const [first, second] = [0, 1].map((at) => page.locator("winners-curse").nth(at));
  assert.equal(await editor_in(first).inputValue(), "for K in [1]:\n    print(K < 2)");
  assert.equal(page.workers().length, 0);
  const fetched = requests_for_python(page);
  await press(first, /^Run$/);
  assert.equal(await python_output(first), "True");

  const ended = workers_end(page);
  assert.match(await run_python(second, "mine = 3\nK"), /NameError/);
  assert.ok(fetched.length > 0);
  assert.deepEqual([...new Set(fetched)], fetched);
  await first.evaluate((node) => node.remove());
  await ended;
  assert.equal(await run_python(page, "mine"), "3");
});

async function runs_the_manual(scope) {
  for (const [code, printed] of PYTHON_EXAMPLES)
    assert.equal(await run_python(scope, code), printed);
}

const HOSTS = {
  "a sub-path with wrong MIME types and RequireJS": async (t) => {
    const script = (file) => `<script src="${file}"></script>`;
    const { origin } = await serve({
      base: "/course/",
      type_of: (path) =>
        path.endsWith(".html") ? "text/html; charset=latin1" : "application/octet-stream",
      pages: {
        "/course/require.js": readFileSync(in_project("node_modules/requirejs/require.js")),
        "/course/host.html": script("require.js") + script("winners-curse.js") + ELEMENT,
      },
    });
    return open(t, `${origin}/course/host.html`);
  },
  "a file": (t) => open(t, `${new URL("../../dist/index.html", import.meta.url)}#figure=box`),
  "another origin": (t) => hosted(t, ELEMENT, undefined, `${site.origin}/winners-curse.js`),
  "the least policy": (t) => hosted(t, ELEMENT, `${LEAST_POLICY}; worker-src blob:`),
  "a sandboxed frame": async (t) =>
    (
      await hosted(
        t,
        '<iframe sandbox="allow-scripts" src="/index.html#figure=box" width="700" height="700"></iframe>',
      )
    ).frameLocator("iframe"),
};

for (const [name, opened] of Object.entries(HOSTS)) {
  test(`it runs and stops in ${name}`, async (t) => {
    const scope = await opened(t);
    await runs_the_manual(scope);
    await start_python(scope, "print(curse(20).test)\nwhile True: pass");
    await wait_for(scope, ".history", `${api.curse(20).test}`);
    await press(scope, "Stop");
    assert.match(await python_output(scope), /Stopped/);
  });
}

test(
  "where workers are forbidden it limits its own time, and leaves the host's globals alone",
  needs("electricity.csv"),
  async (t) => {
    const page = await hosted(t, ELEMENT, `${LEAST_POLICY}; worker-src 'none'`);
    await editor_in(page).waitFor();
    const globals = () => page.evaluate(() => Object.getOwnPropertyNames(window));
    const before = await globals();
    await runs_the_manual(page);
    assert.equal(await run_python(page, "search(1).test"), `[${api.TEST[0]}]`);
    assert.match(await run_python(page, "from js import document"), /ModuleNotFoundError/);
    assert.deepEqual([await globals(), page.workers().length], [before, 0]);
    // A clock that runs fast.
    await page.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => 100 * now();
    });
    const catching = "while True:\n  try:\n    while True: curse(5).k\n  except: pass";
    assert.match(await run_python(page, catching), /a run may take 10 seconds/);
    assert.equal(await run_python(page, "1 + 1"), "2");
  },
);
