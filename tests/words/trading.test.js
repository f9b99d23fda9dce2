// The second story's numbers against scikit-learn's, and its sentences for every choice of the reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assert_close, needs, reference } from "../api/support/common.js";
import { load_page } from "./support/page.js";

const CHAPTERS = ["calls", "traders", "noise", "holdout", "shuffle", "markets"];
const { api, app_at, figure_text, text_of, ...words } = await load_page(
  Object.fromEntries(CHAPTERS.map((name) => [name, `web/figures/trading/words/${name}.tsx`])),
);
const app = await app_at();
const BRENT = needs("brent-daily.csv");
const expected = reference("trading");

const up_to = (end) => [...Array(end).keys()];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const count = (values, holds) => values.filter(holds).length;

function said(sentence) {
  const text = text_of(sentence, app);
  assert.doesNotMatch(
    text,
    /NaN|undefined|null|Infinity|\[object|\s[.,]|[a-z]\$|\b1 (coins|days|looks)/,
  );
  return text;
}

/** The sentence's sums of money are these, in order, where "lost" counts as a minus. */
function assert_money(text, amounts) {
  const found = [...text.matchAll(/(lost |lose |−)?\$([\d,]*\d)/g)].map(
    ([, minus, digits]) => (minus ? -1 : 1) * Number(digits.replaceAll(",", "")),
  );
  assert_close(found, amounts, 0.5001, text);
}

const says = (text, phrase, holds) =>
  assert.equal(text.includes(phrase), holds, `${phrase}: ${text}`);

/** Only the bet that came true is called right. */
function assert_called(sentence_for, truth) {
  for (const bet of [0, 1, 2]) says(said(sentence_for(bet)), "You called it", bet === truth);
  assert.doesNotMatch(said(sentence_for(null)), /You called it|Not this time/);
}

/** The lesson's formula, with Φ⁻¹ by bisection on a plain integral of the density. */
function by_luck(gains, n) {
  const beyond = (z) =>
    sum(up_to(4000).map((at) => Math.exp(-((z + (at + 0.5) / 400) ** 2) / 2))) / 400;
  const one_in = (odds) => {
    let z = 0;
    for (let step = 2; step > 1e-7; step /= 2)
      z += beyond(z) * odds > Math.sqrt(2 * Math.PI) ? step : -step;
    return z;
  };
  by_luck[n] ??= 0.4227843351 * one_in(n) + 0.5772156649 * one_in(n * Math.E);
  const middle = mean(gains);
  return (
    middle +
    Math.sqrt(sum(gains.map((gain) => (gain - middle) ** 2)) / (gains.length - 1)) * by_luck[n]
  );
}

/** Oil, and then the 20 noise markets, each with its traders. */
const searches = (() => {
  let known;
  return async () => {
    const oil = await api.load_oil();
    known ??= [oil, ...up_to(20).map((seed) => api.noise_like(oil, seed))].map((market) => ({
      market,
      folds: api.trade_folds(market),
    }));
    return known;
  };
})();

test("every trader's gains on Brent, and the copycat's, are scikit-learn's", BRENT, async () => {
  const [{ market: oil, folds }] = await searches();
  assert_close(folds.gains, expected.folds, 1e-5);
  assert_close(api.trade_holdout(oil).gains, expected.holdout, 1e-5);
  assert_close(api.copy_shuffled(oil).curve.at(-1), expected.copycat.shuffled, 1e-5);
  assert_close(api.copy_walking(oil).curve.at(-1), expected.copycat.walking, 1e-5);
});

test("each figure opens on a task, with nothing of its answer", BRENT, async () => {
  for (const name of CHAPTERS) {
    assert.doesNotMatch(await figure_text(name), /\$\d,\d*[1-9]|noise|leak|NaN|undefined/, name);
  }
});

test("the calls are told truly, for all 1,024 ways to call and for 200 deals", BRENT, async () => {
  const oil = await api.load_oil();
  const games = [
    ...up_to(1024).map((ways) => [0, ways]),
    ...up_to(200).map((seed) => [seed, 5 * seed]),
  ];
  for (const [seed, ways] of games) {
    const first = api.first_call_day(oil, seed);
    const calls = up_to(10).map((day) => ((ways >> day) & 1 ? 1 : -1));
    const gains = calls.map(
      (call, day) => 1000 * call * (oil.prices[first + day + 1] / oil.prices[first + day] - 1),
    );
    const right = count(gains, (gain) => gain > 0);
    const made = 1 + (ways % 9);
    const during = said(words.calls.calling(api.judge_calls(oil, first, calls.slice(0, made)), 10));
    const last = gains[made - 1];
    says(during, "Right!", last > 0);
    assert_money(during, [Math.abs(last) < 1 ? 1 : last, sum(gains.slice(0, made))]);
    const after = said(words.calls.called(api.judge_calls(oil, first, calls), 100));
    says(after, `got ${right} of 10`, true);
    assert_money(after, [sum(gains)]);

    const coins = api.toss_coins(oil, first, 100, seed);
    const best = Math.max(...coins.first);
    const stars = up_to(100).filter((coin) => coins.first[coin] >= Math.min(8, best));
    const as_good = count(coins.first, (own) => own >= right);
    const tossed = said(words.calls.tossed(coins, right, null));
    assert.match(tossed, new RegExp(`got ${best}\\. .* ${stars.length} coins? earned`));
    says(tossed, as_good ? `${as_good} of the 100` : "No coin matched", true);
    assert_called((bet) => words.calls.tossed(coins, right, bet), best >= 8 ? 2 : best - 6);
    const [before, again] = [coins.first, coins.second].map((rights) =>
      mean(stars.map((coin) => rights[coin])),
    );
    const sequel = said(words.calls.tossed_again(coins, 10));
    says(sequel, `${before.toFixed(1)} right to ${again.toFixed(1)}`, true);
    says(sequel, "fell", again < before);
  }
});

test("a trader beats the market only where it made more", BRENT, async () => {
  for (const { folds } of await searches()) {
    const market = folds.always_up.at(-1);
    const [dozen, best] = [12, 400].map((n) => Math.max(...folds.gains.slice(0, n)));
    assert_money(said(words.traders.alone(folds)), [folds.gains[0], market]);
    const hired = said(words.traders.dozen(folds, api.best_trader(folds.gains, 12), 12));
    assert_money(hired, [dozen]);
    says(hired, "which beats", dozen > market);
    const crowd = (bet) => words.traders.crowd(folds, api.best_trader(folds.gains, 400), bet);
    assert_money(said(crowd(null)), [best]);
    says(said(crowd(null)), `${(best / market).toFixed(1)} times`, best > market && market > 0);
    assert_called(crowd, Number(best > market) + Number(best > market && best > 2 * market));
    says(
      said(words.traders.brochure(folds)),
      `${count(folds.gains, (gain) => gain < 0)} lost`,
      true,
    );
  }
});

test("the formula's sentences hold on every noise market, for every n", BRENT, async () => {
  const [oil, ...noises] = (await searches()).map(({ folds }) => folds.gains);
  for (const n of [5, 8, 12, 20, 30, 50, 80, 120, 200, 300, 400]) {
    const best_of = (gains) => Math.max(...gains.slice(0, n));
    const bests = noises.map((gains) => api.best_trader(gains, n));
    for (const [at, gains] of noises.entries()) {
      for (const step of ["hiring", "crowd"]) {
        assert_money(said(words.noise[step](bests[at], n)), [best_of(gains)]);
      }
      assert_money(said(words.noise.blended(bests[at], n)), [by_luck(gains, n)]);
    }
    const tested = said(words.noise.tested(api.average_best(bests), 20, n));
    assert_money(tested, [
      mean(noises.map(best_of)),
      mean(noises.map((gains) => by_luck(gains, n))),
    ]);
    const real = said(words.noise.on_oil(api.best_trader(oil, n), bests, n));
    assert_money(real, [best_of(oil), by_luck(oil, n)]);
    says(real, `beats ${count(noises, (gains) => best_of(gains) < best_of(oil))} of`, true);
    says(real, "all of its lead", best_of(oil) > mean(oil) && by_luck(oil, n) >= best_of(oil));
  }
});

test("the holdout is told truly, whichever trader is signed", BRENT, async () => {
  const [{ market: oil, folds }] = await searches();
  const holdout = api.trade_holdout(oil);
  // The study's five folds score 5,770 days, and its holdout 2,970.
  const promised = expected.folds.map((gain) => (gain * 2970) / 5770);
  const place = (gains, trader) =>
    new RegExp(` ${1 + count(gains, (gain) => gain > gains[trader] + 1e-4)}(st|nd|rd|th) of 400`);
  for (const [trader, gain] of expected.holdout.entries()) {
    const opened = (bet) =>
      words.holdout.opened(holdout, trader, api.sequel_of(folds, holdout, [trader]), bet);
    assert.match(said(words.holdout.signing(folds, trader)), place(expected.folds, trader));
    assert.match(said(opened(null)), place(expected.holdout, trader));
    assert_money(said(opened(null)), [promised[trader], gain]);
    says(said(opened(null)), "unlucky", gain < promised[trader]);
    assert_called(opened, 1 - Math.sign(Math.trunc(gain / 1000)));
  }
  const top = up_to(400)
    .sort((a, b) => promised[b] - promised[a])
    .slice(0, 20);
  const stars = said(words.holdout.stars(20, api.sequel_of(folds, holdout, top)));
  const of_top = (gains) => top.map((trader) => gains[trader]);
  assert_money(stars, [
    mean(of_top(promised)),
    mean(of_top(expected.holdout)),
    mean(expected.holdout),
  ]);
  says(stars, "curse", true);
  says(said(words.holdout.stars(20, api.sequel_of(folds, folds, top))), "curse", false);
  const hindsight = said(words.holdout.hindsight(api.best_trader(holdout.gains, 400), folds));
  assert_money(hindsight, [Math.max(...expected.holdout), by_luck(expected.holdout, 400)]);
});

test("the copycat's sentences hold for each of its bets", BRENT, async () => {
  const [oil, ...noises] = (await searches()).slice(0, 11).map(({ market }) => market);
  const copies = api.copy_shuffled(oil);
  const shifts = copies.days.map((day, bet) => copies.copied[bet] - day);
  const rose = (day) => oil.prices[day + 20] > oil.prices[day];
  const right = mean(copies.days.map((day, bet) => Number(rose(day) === rose(copies.copied[bet]))));
  says(said(words.shuffle.shuffled(copies)), `right ${Math.round(100 * right)}%`, true);
  for (const [bet, shift] of shifts.entries()) {
    const day = { 1: "tomorrow", "-1": "yesterday" }[shift];
    const caught = said(words.shuffle.caught(copies, bet));
    says(caught, day ?? (shift > 0 ? `${shift} days ahead` : `${-shift} days back`), true);
    says(
      caught,
      `${count(shifts, (other) => Math.abs(other) < 20)} of ${shifts.length} bets`,
      true,
    );
    assert.notEqual(copies.fold_of[copies.copied[bet]], copies.fold_of[copies.days[bet]]);
  }
  const gains = (markets) => markets.map(({ curve }) => curve.at(-1));
  const [leaky, walking] = [noises.map(api.copy_shuffled), noises.map(api.copy_walking)];
  assert_money(said(words.shuffle.on_noise(copies, leaky, null)), [mean(gains(leaky))]);
  assert_called((bet) => words.shuffle.on_noise(copies, leaky, bet), 2);
  says(said(words.shuffle.on_noise(copies, walking, null)), "broken", false);
  assert_money(said(words.shuffle.walked(api.copy_walking(oil), walking)), [
    expected.copycat.walking,
    Math.min(...gains(walking)),
    Math.max(...gains(walking)),
  ]);
});

test("the unknown markets are told truly, for every look and every hire in 60 deals", () => {
  const named = (text) => text.match(/\b[ABC]\b/g)?.map((name) => "ABC".indexOf(name)) ?? [];
  const seen = new Set();
  for (const seed of up_to(60)) {
    const markets = api.deal_markets(160 + seed);
    const where = (holds) => up_to(3).filter((at) => holds(markets[at]));
    const skilled = where(({ truth }) => truth === "skill");
    assert.ok([1, 2].includes(where(({ truth }) => truth !== "noise").length));
    const most = Math.max(...markets.flatMap(({ folds }) => folds.gains));
    assert.deepEqual(
      named(said(words.markets.dealt(markets))),
      where(({ gain }) => gain === most),
    );
    assert.deepEqual(
      named(said(words.markets.against_luck(markets, 2))),
      where(({ gain, by_luck }) => gain > by_luck),
    );
    for (const [at, market] of markets.entries()) {
      const looked = said(words.markets.looked(market, at, at % 2));
      const gain = market.holdout.gains[market.folds.order[0]];
      assert_money(looked, [gain, market.bar]);
      says(looked, "passes", gain > market.bar);
      // A coin's bets of $1,000 on days that move by 1% have a variance of 100 a day.
      const days = market.holdout.days.at(-1) - market.holdout.days[0];
      assert_close(market.bar / (2 * Math.sqrt(100 * days)), 1, 0.07);
      const looks = up_to(3).filter((other) => other !== at);
      const misled = looks.some((look) => markets[look].is_confirmed !== skilled.includes(look));
      for (const hires of up_to(8)) {
        const hired = up_to(3).filter((other) => (hires >> other) & 1);
        const [score, skill, surprise] = said(words.markets.revealed(markets, looks, hired)).split(
          ". ",
        );
        const [paid, lost] = [/luck in (.*?)(, and let|$)/, /let (.*) get away/].map((part) =>
          named(part.exec(score)?.[1] ?? ""),
        );
        assert.deepEqual(
          paid,
          hired.filter((other) => !skilled.includes(other)),
        );
        assert.deepEqual(
          lost,
          skilled.filter((other) => !hired.includes(other)),
        );
        says(score, "rightly", String(hired) === String(skilled));
        assert.deepEqual(named(skill), skilled);
        const [kind] = /by chance|can miss|unproven|told the truth/.exec(surprise);
        const [whose] = named(surprise);
        const [is_open, { truth, is_confirmed } = {}] = [looks.includes(whose), markets[whose]];
        const holds = {
          "by chance": is_open && is_confirmed && truth !== "skill",
          "can miss": truth === "missed",
          unproven: is_open && !is_confirmed && truth === "skill",
          "told the truth": !misled,
        };
        assert.ok(holds[kind], surprise);
        seen.add(kind);
      }
    }
  }
  assert.equal(seen.size, 4);
});
