#include "trading/unknown_markets.hpp"

#include <algorithm>
#include <array>

#include "datasets/returns.hpp"
#include "selection/bets.hpp"
#include "selection/luck.hpp"
#include "trading/gains.hpp"

namespace wc {
namespace {

constexpr std::array<Index, 3> field_sizes{30, 100, 400};
constexpr Row days = 8000;
// Strong enough that most holdouts confirm it, and weak enough that luck can outshine it.
constexpr double real_signal = 0.08;

UnknownMarket search(double signal, Index count, Random& random, Index steps) {
  const Numbers prices = simulate_prices(days, signal, random.next());
  const Seed seed = random.next();
  UnknownMarket market;
  market.folds = trade_folds(prices, count, seed, steps);
  market.winner = market.folds.order.front();
  market.gain = market.folds.gains[market.winner];
  const Numbers returns = returns_over(prices, 1);
  const auto sigma_on = [&](const Trades& trades) {
    return coin_sigma(std::span(returns).first(trades.days.back()).subspan(trades.days.front()));
  };
  market.by_luck = expected_best(count, sigma_on(market.folds)).formula;
  market.holdout = trade_holdout(prices, count, seed, (steps + 1) / 2);
  market.holdout_gain = market.holdout.gains[market.winner];
  market.bar = clear_errors * sigma_on(market.holdout);
  market.is_confirmed = market.holdout_gain > market.bar;
  if (signal > 0) {
    const bool reads_yesterday =
        std::ranges::min(inputs_at(market.folds.inputs, market.winner)) == 0;
    market.truth = reads_yesterday ? MarketTruth::skill : MarketTruth::missed;
  }
  return market;
}

}  // namespace

std::vector<UnknownMarket> deal_markets(Seed seed, Index steps) {
  Random random(seed);
  const auto with_signal = static_cast<Index>(random.integers(1, 3));
  const Indexes sizes = random.permutation(field_sizes.size());
  const Indexes turns = random.permutation(field_sizes.size());
  std::vector<UnknownMarket> markets;
  for (std::size_t market = 0; market < field_sizes.size(); ++market) {
    const double signal = turns[market] < with_signal ? real_signal : 0;
    markets.push_back(search(signal, field_sizes[sizes[market]], random, steps));
  }
  return markets;
}

}  // namespace wc
