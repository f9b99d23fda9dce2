// What an embed carries: each setting that its figure reads, and none of the teacher's work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load_page } from "./support/page.js";

const { app_at, figure_text, embed, schema, list } = await load_page({
  embed: "web/views/embed/carried.ts",
  schema: "web/app/state/schema.ts",
  list: "web/figures/list.ts",
});

// The story asks whether the reader prefers less motion, and a link asks where the page is.
globalThis.document = { baseURI: "https://example.org/" };
globalThis.matchMedia = () => ({ matches: true });

async function embedded(link, figure) {
  const app = await app_at(link);
  const { state } = embed.carried(app, figure);
  return Object.fromEntries(schema.write_state(state));
}

test("a figure lists every setting that it reads, in `controls` or in `reads`", async () => {
  const never_listed = ["figure", "view", "views", "hide", "table", "student", "codes", "ran"];
  const work = Object.keys((await app_at()).state).filter((name) =>
    /^(seeds|searched|locked|tried|pick|looks|opened|card|class_data|homework_word)/.test(name),
  );
  const unlisted = [];
  for (const [figure, { controls, reads = [] }] of Object.entries(list.FIGURES)) {
    const app = await app_at(`figure=${figure}`);
    const listed = new Set([...controls, ...reads, ...never_listed, ...work]);
    app.state = new Proxy(app.state, {
      get(state, name) {
        if (name in state && !listed.has(name)) unlisted.push(`${figure} reads ${name}`);
        listed.add(name);
        return state[name];
      },
    });
    await figure_text(figure, app);
  }
  assert.deepEqual(unlisted, []);
});

const BUSY = "k=50&seed=7&top=9&models=30&data=market&count=5&lock=true&class_word=maple&student=T";

test("an embed leaves out the settings that its figure does not use", async () => {
  assert.deepEqual(await embedded(BUSY, "pairs"), { figure: "pairs", k: "50", seed: "7" });
  assert.deepEqual(await embedded(BUSY, "tryout"), { figure: "tryout" });
  assert.deepEqual(await embedded(`${BUSY}&class_data=sonar&codes=WC1-x`, "class"), {
    figure: "class",
    data: "sonar",
    class_word: "maple",
    class_step: "play",
  });
  assert.deepEqual(await embedded(`${BUSY}&homework_word=oak`, "homework"), {
    figure: "homework",
    class_word: "oak",
  });
});

test("students get none of a teacher's locked search: no pick, no scores and no look", async () => {
  const done = "data=market&count=5&lock=true&table=market-5-0&searched=market-5-0&pick=2&looks=1";
  const settings = { data: "market", count: "5", lock: "true" };
  assert.deepEqual(await embedded(done, "search"), { figure: "search", ...settings });
  assert.deepEqual(await embedded(done, "report"), { figure: "report" });
  assert.deepEqual(await embedded(`view=train&${done}`), { view: "train", ...settings });
  assert.equal((await embedded(done, "pairs")).table, "market-5-0");
});
