#include "trading/best_trader.hpp"

#include <algorithm>

#include "stats/ranks.hpp"
#include "stats/require.hpp"

namespace wc {

BestTrader best_trader(const Numbers& gains, Index n) {
  require(n >= 2 && n <= gains.size(), "n must be from 2 to the number of traders.");
  const auto best = std::max_element(gains.begin(), gains.begin() + n);
  const Spread field = spread_of(gains);
  const LuckTerms terms = luck_terms(n);
  const double lead = field.sd * terms.blend;
  const auto share = luck_share(lead, *best - field.mean);
  return {.trader = static_cast<Index>(best - gains.begin()),
          .gain = *best,
          .mean = field.mean,
          .sigma = field.sd,
          .terms = terms,
          .by_luck = field.mean + lead,
          .share = share};
}

BestTrader average_best(const std::vector<BestTrader>& markets) {
  require(!markets.empty(), "There must be at least one market.");
  BestTrader average;
  average.terms = markets.front().terms;
  for (const auto part :
       {&BestTrader::gain, &BestTrader::mean, &BestTrader::sigma, &BestTrader::by_luck}) {
    for (const BestTrader& market : markets) average.*part += market.*part;
    average.*part /= static_cast<double>(markets.size());
  }
  return average;
}

Sequel sequel_of(const Trades& folds, const Trades& holdout, const Indexes& traders) {
  const auto is_known = [&](Index trader) {
    return trader < std::min(folds.gains.size(), holdout.gains.size());
  };
  require(!traders.empty() && std::ranges::all_of(traders, is_known), "There is no such trader.");
  const auto length = [](const Trades& trades) { return trades.days.back() - trades.days.front(); };
  return {.promised = mean(pick(folds.gains, traders)) * length(holdout) / length(folds),
          .made = mean(pick(holdout.gains, traders)),
          .field = mean(holdout.gains)};
}

}  // namespace wc
