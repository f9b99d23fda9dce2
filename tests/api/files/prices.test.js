// Files of prices as people bring them give the clean file's result, or name what is wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { read_prices, simulate_returns, walk_forward } from "../../../dist/index.js";
import { assert_close } from "../support/common.js";

const { prices } = simulate_returns({ days: 400, seed: 3 });
const date = (day) => new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10);
const lines = (values) => values.map((value, day) => `${date(day)},${value}`);
const file = (head, values) => [head, ...lines(values)].join("\n");
const prices_of = async (text, options) => [...(await read_prices(text, options)).prices];
const asked = (text, options) => read_prices(text, options).then(assert.fail, (error) => error);

test("returns are studied as their prices are, however they are written", async () => {
  const { winner } = await walk_forward(prices);
  const spellings = [
    ["fractions", (change) => change],
    ["percent", (change) => 100 * change],
    [undefined, (change) => `${(100 * change).toFixed(12)}%`],
    ["factors", (change) => 1 + change, { holds: "returns" }],
  ];
  for (const [unit, spell, options] of spellings) {
    const changes = prices.map((price, day) => (day ? spell(price / prices[day - 1] - 1) : ""));
    const text = file("Date,x", changes);
    if (options) assert.equal((await asked(text)).asks[0].option, "holds");
    const read = await read_prices(text, options);
    if (unit) assert.equal(read.understood.returns, unit);
    assert_close(read.prices.at(-1), prices.at(-1) / prices[0], 1e-9);
    assert_close((await walk_forward(read)).winner, winner, 1e-9);
  }
});

test("changes in money that no price survives are refused by their day", async () => {
  const changes = prices.slice(1).map((price, day) => 500 * (price - prices[day]));
  assert.match((await asked(file("Date,Change", changes))).message, /return on 2020-01-\d\d is -/);
});

test("a stray price is named, wherever it stands, and can be left out or kept", async () => {
  for (const days of [[0], [200], [200, 201, 202], [399]]) {
    for (const times of [100, 10, 0.01]) {
      const typed = prices.map((price, day) => (days.includes(day) ? price * times : price));
      const text = file("Date,Close", typed);
      assert.ok((await asked(text)).doubt.includes(date(days[0])));
      const rest = prices.filter((_, day) => !days.includes(day));
      assert.deepEqual(await prices_of(text, { strays: "skip" }), rest);
      assert.deepEqual(await prices_of(text, { strays: "keep" }), typed);
    }
  }
});

test("a change of unit is named", async () => {
  const typed = prices.map((price, day) => (day < 100 ? price : price * 100));
  const { jump } = (await read_prices(file("Date,Close", typed))).understood;
  assert.deepEqual(jump, { where: `on ${date(100)} in row 102`, from: typed[99], to: typed[100] });
});

test("a month of returns is seen to be returns", async () => {
  const month = prices.slice(0, 21).map((_, day) => (day % 2 ? 0.015 : -0.014));
  assert.equal((await read_prices(file("Date,Change", month))).understood.returns, "fractions");
});

test("a return that no market has is named", async () => {
  for (const stray of [-99.99, 8520]) {
    const typed = prices.map((_, day) => (day === 100 ? stray : day % 2 ? 1.5 : -1.4));
    const { jump } = (await read_prices(file("Date,Change", typed))).understood;
    assert.deepEqual(jump, { where: `on ${date(100)} in row 102`, from: 1.5, to: stray });
  }
});

test("a live quote at either end is left out and counted", async () => {
  for (const when of ["16:00", "4:00 PM", "15:59:58 EST", "Today"]) {
    for (const rows of [
      [`${when},1`, ...lines(prices).reverse()],
      [...lines(prices), `${when},1`],
    ]) {
      const read = await read_prices(["date,close", ...rows].join("\n"));
      assert.deepEqual([...read.prices], prices);
      assert.equal(read.understood.left_out_rows[0].count, 1);
    }
  }
});

test("a ticker in a column's name needs no question", async () => {
  for (const head of [
    "XYZ.Open,XYZ.Close,XYZ.Adjusted",
    "BRK.B.Open,BRK.B.High,BRK.B.Close",
    "Open_XYZ,Close_XYZ,Adj Close_XYZ",
    "Open,Prev Close,Close",
  ]) {
    const text = file(
      `Date,${head}`,
      prices.map((price) => `7,8,${price}`),
    );
    assert.deepEqual(await prices_of(text), prices, head);
  }
});

test("two tickers are offered by their names", async () => {
  const rows = prices.map((price) => `7,${price}`);
  for (const [head, choices] of [
    ["Price,Close,Close\nTicker,ABC,XYZ\nDate,,", ["Close ABC", "Close XYZ"]],
    ["Date,ABC.Adjusted,XYZ.Adjusted", ["ABC.Adjusted", "XYZ.Adjusted"]],
  ]) {
    assert.deepEqual((await asked(file(head, rows))).asks, [{ option: "price", choices }]);
    assert.deepEqual(await prices_of(file(head, rows), { price: choices[1] }), prices);
  }
});
