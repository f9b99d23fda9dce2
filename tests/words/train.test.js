// The sentences of Train and of the report card, read against their numbers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load_page } from "./support/page.js";

const { api, h, app_at, text_of, train, card, datasets } = await load_page({
  train: "web/figures/train/words.tsx",
  card: "web/figures/report/words.tsx",
  datasets: "web/app/state/datasets.ts",
});
const app = await app_at();
const own = { student: "", looks: 1, link: "" };

function assert_true_words(scores, winner) {
  const { trials, source, table } = scores;
  const report = card.report_of(api.report_card({ scores, winner }), scores, { label: "y", own });
  const verdict = text_of(h(train.SearchVerdict, { scores, picked: winner }), app);
  const lines = Object.fromEntries(report.lines);
  const all = [verdict, train.run_text(scores, 1), ...report.lines.flat(), report.verdict].join(
    "\n",
  );
  const is_better = (a, b) => (table.metric.higher ? a > b : a < b);
  for (const part of ["validation", "test"]) {
    const score = trials[winner][part];
    const rank = 1 + trials.filter((other) => is_better(other[part], score)).length;
    const joint = trials.filter((other) => other[part] === score).length > 1 ? "joint " : "";
    assert.match(lines[`Your pick on ${part}`], new RegExp(`\\(${joint}${rank}\\D\\D of`), all);
    assert.match(verdict, new RegExp(`(is|and) ${joint}${rank}\\D\\D (of \\d+ )?on ${part}`), all);
  }
  assert.doesNotMatch(all, /NaN|undefined|lesson|\.\d*[1-9]\d{5}/);
  if (!source.ordered) assert.doesNotMatch(all, /later|period|window|drift|month/);
  if (!table.metric.points) assert.doesNotMatch(all, /points/);
  if (trials.length === 1) assert.doesNotMatch(all, /median setting/);
}

test("on each stored search", async () => {
  const tables = api.PUBLIC_TABLE_NAMES.map((name) => datasets.stored_table(`${name}-200-0`));
  const stored = (await Promise.all(tables)).flatMap((table) => table?.scores ?? []);
  for (const scores of [api.STORED, ...stored]) {
    for (const winner of [scores.winner, 0, 199]) assert_true_words(scores, winner);
  }
});

test("by every metric, in time order and shuffled, and with a single setting", async () => {
  const market = api.simulate_market({ rows: 600 });
  const labels_of = { 2: market.labels, 3: market.labels.map((label, row) => label + (row % 2)) };
  labels_of[0] = Float64Array.from(market.labels, (label, row) => label + (row % 10) / 20);
  for (const [classes, labels] of Object.entries(labels_of)) {
    for (const metric of api.metrics_for(Number(classes))) {
      for (const [count, shuffled] of [
        [1, false],
        [6, false],
        [6, true],
      ]) {
        const data = {
          ...market,
          labels,

          shuffled,
          ...(shuffled && { days: undefined }),
        };
        const scores = await api.search(data, { count, metric, workers: 1 });
        assert_true_words(scores, scores.winner);
      }
    }
  }
});
