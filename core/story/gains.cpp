#include "story/gains.hpp"

#include <algorithm>
#include <cmath>

#include "stats/require.hpp"
#include "story/trend.hpp"

namespace wc {

Gain gain_of(const std::vector<Pair>& blind, const std::vector<Pair>& winners) {
  require(blind.size() == winners.size(), "Every repeat needs a blind pick and a winner.");
  Numbers promised(blind.size());
  Numbers kept(blind.size());
  for (std::size_t repeat = 0; repeat < blind.size(); ++repeat) {
    promised[repeat] = winners[repeat].validation - blind[repeat].validation;
    kept[repeat] = winners[repeat].test - blind[repeat].test;
  }
  const double promise = mean(promised);
  const double whole = promise > 0 ? promise : undefined;
  const auto behind = std::ranges::count_if(kept, [](double lead) { return lead < 0; });
  return {.promised = promise,
          .kept = mean(kept),
          .share = mean(kept) / whole,
          .share_error = sample_sd(kept) / std::sqrt(kept.size()) / whole,
          .behind = static_cast<Index>(behind)};
}

SharesByRows shares_by_rows(const Indexes& rows, const Numbers& shares) {
  constexpr Index many_from = 500;
  Numbers few;
  Numbers many;
  for (std::size_t table = 0; table < rows.size(); ++table) {
    (rows[table] < many_from ? few : many).push_back(shares.at(table));
  }
  return {.many_from = many_from,
          .few = mean(few),
          .many = mean(many),
          .trend = trend_of(mean(many) - mean(few), 0.1)};
}

}  // namespace wc
