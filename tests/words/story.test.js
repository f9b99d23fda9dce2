// The first story's sentences against their numbers, for every choice that a reader can make.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assert_close, in_project, reference } from "../api/support/common.js";
import { load_page } from "./support/page.js";

const WORDS = [
  "tryout",
  "coins",
  "pick",
  "draws",
  "curve",
  "gap",
  "retrain",
  "elsewhere",
  "coach",
  "ending",
];
const { api, app_at, text_of, ...words } = await load_page({
  ...Object.fromEntries(WORDS.map((name) => [name, `web/figures/story/words/${name}.tsx`])),
  course: "web/figures/story/course.tsx",
  fall: "web/figures/shared/fall.ts",
});
const app = await app_at();
const lesson = reference("lesson");
const stored = (name) => JSON.parse(readFileSync(in_project(`data/${name}.json`), "utf8"));

const upto = (count) => [...Array(count).keys()];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const ahead = (lead) => `${Math.abs(lead).toFixed(1)} m ${lead < 0 ? "behind" : "ahead"}`;
const called = (won) => (won ? "You called it" : "Not this time");

function assert_says(sentence, ...parts) {
  const text = text_of(sentence, app).replace(/\s+/g, " ");
  assert.doesNotMatch(text, /undefined|NaN|\[object/);
  for (const part of parts) assert.ok(text.includes(part), `“${part}” is not in: ${text}`);
  return text;
}

test("whichever runner is signed, her ranks, her wind and the bet follow her races", () => {
  for (const seed of [50, 51, 52, 53]) {
    const tryout = api.hold_tryout(api.SPORT, seed);
    for (const lane of upto(api.SPORT.runners)) {
      const [first, second, skill] = [tryout.first, tryout.second, tryout.skill].map(
        (list) => list[lane],
      );
      const rank = (list) => 1 + list.filter((lead) => lead > list[lane]).length;
      const truth = second < first - 2 ? "Worse" : second > first + 2 ? "Better" : "About as well";
      for (const [bet, option] of words.tryout.BETS.entries()) {
        const text = assert_says(
          words.tryout.rematch(tryout, lane, bet),
          called(option === truth),
          ahead(second),
        );
        assert.match(
          text,
          new RegExp(`was ${rank(tryout.first)}\\w\\w. Now she is ${rank(tryout.second)}\\w\\w,`),
        );
      }
      const text = assert_says(words.tryout.wind(tryout, lane), ahead(skill));
      const [, verb, metres] = /wind (added|cost her) ([\d.]+)/.exec(text);
      assert_close(verb === "added" ? +metres : -metres, first - skill, 0.101);
    }
  }
});

test("whichever coin is crowned, only the best is called so, and the bet follows its scores", () => {
  for (const seed of [116, 117, 118]) {
    const exam = api.examine_guessers(20, 20, seed);
    for (const model of upto(20)) {
      const [first, second] = [exam.first[model], exam.second[model]];
      const who = first === Math.max(...exam.first) ? "The best" : "Yours";
      assert_says(words.coins.crowning(exam, model, 20), `${who} gets ${first} of 20`);
      assert_says(
        words.coins.again(exam, model, 20, 0),
        called(second < first - 1),
        `${first} before, and now ${second}`,
      );
    }
  }
});

test("whichever setting is picked, its scores and its place are the lesson's", () => {
  const { trials } = api.STORED;
  const { winner } = api.contest();
  for (const [index, { validation, test }] of trials.entries()) {
    const rank = 1 + trials.filter((other) => other.test > test).length;
    const sentence = words.pick.opened(api.placing(api.STORED, index), winner, 200, 2);
    const text = assert_says(
      sentence,
      called(rank > 100),
      percent(validation),
      percent(test),
      `: ${rank}`,
    );
    assert.equal(text.includes("It won the tryout"), index === lesson.winner.index);
  }
});

test("a thousand plays are curse(20)", () => {
  const { gap } = lesson.curse.find(
    ({ k, seed, same_months }) => k === 20 && seed === 1 && !same_months,
  );
  const plays = api.play_draws(api.contest().pairs, 20, 1);
  assert_says(words.draws.all(plays), `winners’ gap is ${(100 * gap).toFixed(1)} points`);
  assert.ok(words.draws.gap_of(plays.blind.mean) > 0 && words.draws.gap_of(plays.blind.mean) < gap);
});

test("only a sketch that clearly falls has called the real line", () => {
  const [blind, widest] = api.exact_curve([1, 200]);
  for (const [change, course] of [
    [-0.04, "falls"],
    [-0.006, "falls"],
    [-0.004, "stays level"],
    [0, "stays level"],
    [0.02, "climbs"],
  ]) {
    const sentence = words.curve.revealed(blind, widest, blind.test + change);
    assert_says(
      sentence,
      called(course === "falls"),
      `Your line ${course}`,
      `${percent(lesson.winner.test)} on the test, worse`,
    );
  }
});

test("in any wind the average winner stays ahead, and those who do not are counted", () => {
  for (const wind of upto(words.course.MOST_WIND + 1)) {
    const signings = words.course.signings_on(api.SPORT, wind, 0);
    const behind = signings.seasons.filter((lead) => lead < 0).length;
    assert.ok(mean(signings.seasons) > 0);
    assert_says(
      words.gap.windy(signings, true),
      ahead(mean(signings.seasons)),
      behind ? `${behind} of the 100 end behind` : "no winner",
    );
  }
  for (const hills of upto(words.course.MOST_HILLS + 1)) {
    const signings = words.course.signings_on(api.SPORT, api.SPORT.wind, hills);
    const outcome = hills === 5 ? "counts for nothing" : hills > 5 ? "m behind" : "m ahead";
    assert_says(words.gap.hilly(signings), outcome, "drift");
  }
});

test("the deals' range is that of the same-months splits", () => {
  const lead = (scores) => {
    const [blind, winner] = api.exact_curve([1, 200], { scores });
    return 100 * (winner.test - blind.test);
  };
  const leads = api.same_months_splits().map(lead);
  const real = 100 * (lesson.winner.test - lesson.exact[0].test);
  assert.ok(Math.min(...leads) > 0 && real < 0);
  assert_says(
    words.gap.dealt(api.deal_leads(api.STORED, [1, 200]), words.gap.BETS.indexOf("None")),
    "You called it. In none.",
    `${Math.min(...leads).toFixed(1)} to ${Math.max(...leads).toFixed(1)} points ahead`,
    `${(-real).toFixed(1)} behind`,
    "has hills",
  );
});

test("the waterfall adds up as it is written, and its sentence has the same numbers", () => {
  const number = ({ text }) => Number.parseFloat(text.replace("−", "-"));
  const steps_at = (k) =>
    words.fall.fall_steps(api.fall_at(api.STORED, k), api.STORED.table.metric, "months", true);
  for (const k of [1, 2, 20, 50, 200]) {
    const { from, steps, to } = steps_at(k);
    assert_close(
      steps.reduce((level, step) => level + number(step), number(from)),
      number(to),
      1e-9,
    );
  }
  const { from, steps, to } = steps_at(200);
  const [harder, luck, unsuited] = steps.map((step) => -number(step));
  assert.deepEqual(
    [from.text, to.text],
    [lesson.winner.validation, lesson.winner.test].map((score) => `${(100 * score).toFixed(2)}%`),
  );
  assert_close(harder, 100 * lesson.exact[0].gap, 0.005);
  const in_luck = words.fall.fall_steps(
    api.fall_at(api.STORED, 200),
    api.STORED.table.metric,
    "months",
  );
  assert.deepEqual(steps, in_luck.steps);
  assert_says(
    words.gap.fallen(api.fall_at(api.STORED, 200)),
    `${luck.toFixed(1)} are luck`,
    `${(harder + unsuited).toFixed(1)} are drift`,
  );
});

test("each help gives the score of the settings that were trained with it", () => {
  const told = stored("elec2-last-answer");
  const best = Math.max(...told.validation);
  const of_winners = (scores) => mean(scores.filter((_, trial) => told.validation[trial] === best));
  const rule = lesson.parts[1].persistence;
  const before = api.helped_scores({ last_answer: false, retraining: false });
  assert_says(
    words.retrain.raced(rule, before, lesson.best_on_test.test, 2),
    "You called it",
    percent(rule),
    "beats every setting",
  );
  for (const [last_answer, retraining, winner, ...parts] of [
    [false, true, lesson.refit_exact.at(-1).test, "ahead of a blind pick"],
    [true, false, of_winners(told.test), "ahead of a blind pick"],
    [true, true, of_winners(told.retrained), "still leads"],
  ]) {
    const now = api.helped_scores({ last_answer, retraining });
    assert_says(
      words.retrain.helped({ last_answer, retraining }, rule, before, now),
      percent(winner),
      ...parts,
    );
    // The last sentence says that help gains far more than tuning.
    assert.ok(now.winner - before.winner > 3 * Math.abs(now.winner - now.blind));
  }
});

test("each data set's promise, and how often it failed, follow its stored shuffles", () => {
  const tables = api.gains_elsewhere();
  const shares = { few: [], many: [] };
  for (const { table, rows, able } of stored("elsewhere").tables) {
    const leads = (part) => able.winners.map((winner, at) => winner[part] - able.blind[at][part]);
    const [promised, kept] = [mean(leads("validation")), mean(leads("test"))];
    const behind = leads("test").filter((lead) => lead < 0).length;
    assert_says(
      words.elsewhere.detail(tables.find((each) => each.table === table)),
      `promised ${(100 * promised).toFixed(1)} points`,
      `kept ${(100 * kept).toFixed(1)}.`,
      `in ${behind || "none"} of ${able.winners.length} shuffles`,
    );
    shares[rows.validation < 500 ? "few" : "many"].push(kept / promised);
  }
  const [few, many] = Object.values(shares).map((list) => `kept ${Math.round(100 * mean(list))}%`);
  const bet = words.elsewhere.BETS.indexOf("Many rows");
  assert_says(
    words.elsewhere.revealed(api.shares_by_rows(tables), bet),
    "You called it",
    few,
    many,
  );
});

test("whatever the coach buys and reports, the miss and the advice are true", () => {
  const plans = [0, 1].flatMap((on_retraining) =>
    upto(4 - on_retraining).map((on_rows) => ({
      on_settings: 3 - on_retraining - on_rows,
      on_rows,
      on_retraining,
    })),
  );
  for (const drifts of [false, true]) {
    const reviews = plans.map((plan) => api.review_spending(plan, drifts));
    const best = Math.max(...reviews.map(({ own }) => own));
    for (const review of reviews) {
      const advice =
        best - review.own <= 0.005 ? "No plan does much better" : `best plan gets ${percent(best)}`;
      for (const [report, verdict] of [
        [0.679, "2.1 points too little"],
        [0.68, "You called it"],
        [0.72, "You called it"],
        [0.8, "10.0 points too much"],
      ]) {
        assert_says(
          words.coach.judged(report, 0.7004, review),
          verdict,
          percent(review.own),
          advice,
        );
      }
    }
  }
});

test("the card counts only the bets that were made, and the report is the lesson's", () => {
  const results = [true, false, undefined, true, true, false, undefined, undefined, true];
  assert.equal(
    words.ending.shared(results, "https://example.org/"),
    "The winner’s curse: I called 4 of 6 bets.\n🟩🟧⬜\n🟩🟩🟧\n⬜⬜🟩\nhttps://example.org/",
  );
  assert_says(
    words.ending.moral(api.contest()),
    "200",
    percent(lesson.winner.test),
    percent(lesson.parts[1].persistence),
  );
});
