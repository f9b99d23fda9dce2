#include "selection/windows.hpp"

#include <cmath>

#include "stats/ranks.hpp"
#include "stats/require.hpp"

namespace wc {

Numbers mean_of_two(const Numbers& first, const Numbers& second) {
  require(first.size() == second.size(), "Both windows need a score for every candidate.");
  Numbers means(first.size());
  for (std::size_t i = 0; i < means.size(); ++i) means[i] = (first[i] + second[i]) / 2;
  return means;
}

Blocks last_windows(const ScoreTable& table, Index count) {
  require(count <= table.blocks(), "There are not that many windows.");
  return range(table.blocks() - count, table.blocks());
}

Agreement agreement_of(const std::vector<Numbers>& windows) {
  constexpr double agreeing = 0.5;
  // Among fewer, a rank correlation is mostly chance.
  constexpr std::size_t fewest_candidates = 5;
  require(windows.size() >= 2, "Agreement needs at least 2 windows.");
  Numbers correlations;
  for (std::size_t later = 1; later < windows.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      const double value = rank_corr(windows[earlier], windows[later]);
      if (!std::isnan(value)) correlations.push_back(value);
    }
  }
  const Spread spread = spread_of(correlations);
  if (correlations.empty() || windows[0].size() < fewest_candidates) {
    return {.rank_corr = spread, .finding = "cannot_tell"};
  }
  return {.rank_corr = spread, .finding = spread.mean >= agreeing ? "agree" : "disagree"};
}

Agreement window_agreement(const ScoreTable& table, Index count) {
  std::vector<Numbers> windows;
  for (const Index window : last_windows(table, count))
    windows.push_back(scores_on(table, {window}));
  return agreement_of(windows);
}

Agreement halves_agreement(const ScoreTable& table, const Indexes& candidates) {
  const Index end = table.validation_blocks;
  return agreement_of({pick(scores_on(table, range(0, end / 2)), candidates),
                       pick(scores_on(table, range(end / 2, end)), candidates)});
}

Curve nested_curve(const ScoreTable& table, Index outer, const Indexes& ks) {
  require(outer < table.blocks(), "Nested validation needs a window before the outer ones.");
  std::vector<Pairs> rounds;
  for (Index judge = table.blocks() - outer; judge < table.blocks(); ++judge) {
    rounds.push_back(pairs_on(table, {.choose = range(0, judge), .judge = {judge}}));
  }
  return mean_exact_curve(rounds, ks);
}

}  // namespace wc
