#include "trading/calls.hpp"

#include <algorithm>
#include <numeric>

#include "datasets/returns.hpp"
#include "stats/require.hpp"
#include "trading/gains.hpp"
#include "trading/traders.hpp"

namespace wc {

Index first_call_day(const Numbers& prices, Seed seed) {
  Indexes days;
  const Index end = holdout_day(prices);
  for (Index day = trader_lags, moving = 0; day < end; ++day) {
    moving = prices[day + 1] == prices[day] ? 0 : moving + 1;
    if (moving >= 2 * called_days) days.push_back(day + 1 - 2 * called_days);
  }
  require(!days.empty(), "The price never moves on 20 days in a row.");
  return days[Random(seed).integers(0, static_cast<int>(days.size()))];
}

Calls judge_calls(const Numbers& prices, Index first_day, const Numbers& calls) {
  require(first_day + calls.size() < prices.size(), "There are more calls than days.");
  Calls judged;
  if (calls.empty()) return judged;
  const auto days = std::span(prices).subspan(first_day, calls.size() + 1);
  const auto count = static_cast<Index>(calls.size());
  const Numbers curve =
      running_gain(calls, returns_over({days.begin(), days.end()}, 1), range(1, count + 1));
  judged.gains.resize(count);
  std::adjacent_difference(curve.begin(), curve.end(), judged.gains.begin());
  for (const double gain : judged.gains) judged.hits.push_back(gain > 0 ? 1 : 0);
  judged.right = std::reduce(judged.hits.begin(), judged.hits.end());
  judged.gain = curve.back();
  return judged;
}

Coins toss_coins(const Numbers& prices, Index first_day, Index count, Seed seed) {
  require(count >= 1, "There must be at least one coin.");
  Random random(seed);
  const auto toss_from = [&](Index day) {
    Numbers calls(called_days);
    for (double& call : calls) call = random.random() < 0.5 ? 1 : -1;
    return judge_calls(prices, day, calls).right;
  };
  Coins coins;
  for (Index coin = 0; coin < count; ++coin) {
    coins.first.push_back(toss_from(first_day));
    coins.second.push_back(toss_from(first_day + called_days));
  }
  coins.star_level = std::min<Index>(8, std::ranges::max(coins.first));
  for (Index coin = 0; coin < count; ++coin) {
    if (coins.first[coin] < coins.star_level) continue;
    coins.stars.push_back(coin);
    coins.stars_first += coins.first[coin];
    coins.stars_second += coins.second[coin];
  }
  coins.stars_first /= static_cast<double>(coins.stars.size());
  coins.stars_second /= static_cast<double>(coins.stars.size());
  return coins;
}

}  // namespace wc
