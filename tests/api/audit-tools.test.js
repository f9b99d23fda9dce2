// The exports of evaluation tools, against the answers that came with them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { command } from "./support/command.js";
import { assert_close, in_project } from "./support/common.js";

const path_of = (name) => in_project(`tests/logs/evals/${name}`);

/** Only missing scores, or a choice among metrics or filters, may be asked about. */
async function audited(name, ...flags) {
  const { status, stdout, stderr } = await command("audit", path_of(name), "--json", ...flags);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

for (const [name, expected] of Object.entries(JSON.parse(readFileSync(path_of("expected.json"))))) {
  test(`${name} gives its tool's scores`, async () => {
    const { candidates, items, score, filter } = expected;
    if (!candidates) {
      const { winner, k, tried, log } = await audited(name);
      assert.deepEqual(
        [winner.name, winner.score, k, tried, log.direction],
        [
          expected.winner,
          expected.winner_score,
          expected.counted,
          expected.trials,
          expected.direction,
        ],
      );
      return assert.ok(log.score.endsWith(score), log.score);
    }
    const lacking = Object.entries(candidates).filter(([, { scored }]) => scored < items);
    const result = await audited(
      name,
      ...(lacking.length > 0 ? ["--missing", "worst"] : []),
      ...(score ? ["--score", score] : []),
      ...(name.endsWith("filters") ? ["--where", `filter=${filter}`] : []),
    );
    assert.equal(result.k, Object.keys(candidates).length);
    for (const leader of result.leaders) {
      assert_close(leader.score, candidates[leader.name].total / items, 1e-12, leader.name);
    }
    assert.deepEqual(
      result.items.lacking,
      lacking.map(([name, { scored }]) => ({ name, count: items - scored })),
    );
  });
}

test("the harness's filters are not mixed", async () => {
  const { stdout } = await command("audit", path_of("lm-eval-filters"), "--json");
  assert.deepEqual(JSON.parse(stdout).question.proposal.where, ["filter=strict-match"]);
});
