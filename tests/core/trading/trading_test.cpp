// tests/words/trading.test.js holds the gains on Brent to scikit-learn's.

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "datasets/returns.hpp"
#include "support/near.hpp"
#include "trading/best_trader.hpp"
#include "trading/calls.hpp"
#include "trading/copycat.hpp"
#include "trading/gains.hpp"
#include "trading/unknown_markets.hpp"

namespace wc::test {
namespace {

Numbers changed_after(Numbers prices, Index day) {
  for (Random random(9); ++day < prices.size();) prices[day] = random.uniform(50, 150);
  return prices;
}

}  // namespace

TEST_CASE("a call wins or loses the day's return on the stake", "[trading]") {
  const Calls calls = judge_calls({7, 100, 110, 99, 198}, 1, {1, 1, -1});
  CHECK(calls.hits == Indexes{1, 0, 0});
  CHECK(calls.right == 1);
  CHECK_THAT(calls.gains[1], near(-100, 1e-9));
  CHECK_THAT(calls.gain, near(100 - 100 - 1000, 1e-9));
  CHECK_THROWS(judge_calls({1, 2}, 0, {1, 1}));
}

TEST_CASE("the called days all move, and end before the holdout", "[trading]") {
  Numbers prices = simulate_prices(1000, 0, 0);
  for (Index day = 1; day < prices.size(); day += 25) prices[day] = prices[day - 1];
  for (Seed seed = 0; seed < 200; ++seed) {
    const Index first = first_call_day(prices, seed);
    const auto days = std::span(prices).subspan(first, 2 * called_days + 1);
    CHECK(std::ranges::adjacent_find(days) == days.end());
    CHECK(first + 2 * called_days <= holdout_day(prices));
  }
}

// 56 of the 1,024 ways to call ten days get eight or more. Each tolerance is four standard errors.
TEST_CASE("star coins are as common as the binomial says, and get five next time", "[trading]") {
  const Coins coins = toss_coins(simulate_prices(100, 0, 0), 0, 20000, 1);
  CHECK_THAT(static_cast<double>(coins.stars.size()) / 20000, near(56.0 / 1024, 0.0065));
  CHECK_THAT(coins.stars_first, near((45 * 8 + 10 * 9 + 10) / 56.0, 0.06));
  CHECK_THAT(coins.stars_second, near(5, 0.2));
}

TEST_CASE("no gain depends on a later price", "[trading]") {
  const Numbers prices = simulate_prices(2000, 0, 1);
  const Trades trades = trade_folds(prices, 8, 0, 10);
  CHECK(trades.days.back() == holdout_day(prices));
  for (Index point = 0; point < trades.days.size(); ++point) {
    const Trades other = trade_folds(changed_after(prices, trades.days[point]), 8, 0, 10);
    for (Index trader = 0; trader < 8; ++trader) {
      CHECK(other.curves[trader][point] == trades.curves[trader][point]);
    }
  }
  const Copies copies = copy_walking(prices);
  for (Index bet = 0; bet < copies.days.size(); ++bet) {
    CHECK(copies.copied[bet] + days_a_month <= copies.days[bet]);
  }
  const Numbers other = changed_after(prices, holdout_day(prices));
  CHECK(copy_shuffled(other, 0).curve == copy_shuffled(prices, 0).curve);
}

TEST_CASE("a noise market keeps the size of each move, and loses the signal", "[trading]") {
  const Numbers prices = simulate_prices(5000, 0.5, 2);
  const Numbers real = returns_over(prices, 1);
  const Numbers noise = returns_over(noise_market(prices, 0), 1);
  CHECK(std::ranges::equal(
      real, noise, [](double a, double b) { return std::abs(std::abs(a) - std::abs(b)) < 1e-12; }));
  CHECK_THAT(correlation(std::span(noise).first(4998), std::span(noise).last(4998)), near(0, 0.07));
}

// Traders that share inputs are not independent, so the formula is allowed a tenth of the lead.
TEST_CASE("on noise, the formula predicts the best trader, who then makes nothing", "[trading]") {
  Numbers best;
  Numbers predicted;
  Numbers made;
  for (Seed seed = 0; seed < 60; ++seed) {
    const Numbers prices = simulate_prices(2000, 0, seed);
    const Trades folds = trade_folds(prices, 100, seed, 1);
    const BestTrader winner = best_trader(folds.gains, 100);
    best.push_back(winner.gain);
    predicted.push_back(winner.by_luck);
    made.push_back(sequel_of(folds, trade_holdout(prices, 100, seed, 1), {winner.trader}).made);
  }
  CHECK_THAT(mean(predicted) / mean(best), near(1, 0.1));
  CHECK_THAT(mean(made), near(0, 4 * sample_sd(made) / std::sqrt(60)));
}

// The two rates may lie three standard errors from those that docs/trading.md gives.
TEST_CASE("a holdout confirms most skill and little noise, which stays near luck's line",
          "[trading]") {
  Numbers noise_passes;
  Numbers noise_shares;
  Numbers skill_passes;
  for (Seed seed = 1000; seed < 1040; ++seed) {
    for (const UnknownMarket& market : deal_markets(seed, 1)) {
      const double passes = market.is_confirmed ? 1 : 0;
      if (market.truth == MarketTruth::skill) skill_passes.push_back(passes);
      if (market.truth != MarketTruth::noise) continue;
      noise_passes.push_back(passes);
      noise_shares.push_back(market.gain / market.by_luck);
    }
  }
  CHECK(mean(noise_passes) < 0.09);
  CHECK(mean(skill_passes) > 0.65);
  CHECK_THAT(mean(noise_shares), near(1, 0.15));
}

TEST_CASE("on noise, the copycat is right only where the folds are shuffled", "[trading]") {
  const Numbers prices = simulate_prices(10000, 0, 3);
  const Copies shuffled = copy_shuffled(prices, 0);
  const Copies walking = copy_walking(prices);
  const auto bets = static_cast<double>(walking.days.size());
  CHECK(shuffled.days == walking.days);
  CHECK(shuffled.right / bets > 0.8);
  CHECK_THAT(walking.right / bets, near(0.5, 0.12));
  CHECK(walking.overlapping == 0);
}

}  // namespace wc::test
