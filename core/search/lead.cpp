#include "search/lead.hpp"

#include <algorithm>

#include "stats/ranks.hpp"

namespace wc {

SearchLead search_lead(const ScoreTable& table, const Indexes& learners) {
  const auto [pairs, baseline] = contest_of(table, std::nullopt);
  const Placing winner = standings_of(pairs).winner;
  return {
      .unable = table.candidates() - static_cast<Index>(learners.size()),
      .tied = static_cast<Index>(std::ranges::count(pairs.validation, winner.validation)) - 1,
      .median = standings_of(learners.empty() ? pairs : pairs_among(pairs, learners)).median,
      .beats_baseline_on_validation = table.metric.better(winner.validation, baseline.validation),
      .beats_baseline_on_test = table.metric.better(winner.test, baseline.test)};
}

Verdict judge_search(const ScoreTable& table, const Indexes& learners) {
  const Index winner = best_on_validation(contest_of(table, std::nullopt).pairs, 1).at(0);
  // A winner that learnt nothing has no lead to judge.
  if (std::ranges::count(learners, winner) == 0) return {};
  ScoreTable among = table;
  among.totals.clear();
  for (Index block = 0; block < table.blocks(); ++block) {
    for (const double total : pick(table.block(block), learners)) among.totals.push_back(total);
  }
  // The days are compared by their plain totals. RMSE's square root and a metric's bounds apply
  // to a whole window, not to each day.
  among.metric.squared = false;
  among.metric.by_row = true;
  return judge_table(among);
}

}  // namespace wc
