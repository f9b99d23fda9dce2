#include "selection/score_table.hpp"

#include "stats/require.hpp"

namespace wc {

std::string plural_of(Unit unit) {
  return std::string(unit_names.at(static_cast<std::size_t>(unit))) + "s";
}

Numbers scores_on(const ScoreTable& table, const Blocks& blocks) {
  Numbers scores(table.candidates());
  double weight = 0;
  for (const Index block : blocks) {
    require(block < table.blocks(), "The score table has no such block.");
    const auto totals = table.block(block);
    for (std::size_t i = 0; i < totals.size(); ++i) scores[i] += totals[i];
    weight += table.weights[block];
  }
  for (double& score : scores) score = table.metric.score(score, weight);
  return scores;
}

ScoreTable tabulate(const std::vector<Numbers>& by_candidate, const Numbers& weights) {
  ScoreTable table{.totals = Numbers(by_candidate.size() * weights.size()), .weights = weights};
  for (std::size_t candidate = 0; candidate < by_candidate.size(); ++candidate) {
    const Numbers& totals = by_candidate[candidate];
    require(totals.size() == weights.size(), "Every candidate needs one total for each block.");
    for (std::size_t block = 0; block < totals.size(); ++block) {
      table.totals[block * by_candidate.size() + candidate] = totals[block];
    }
  }
  return table;
}

Pairs pairs_on(const ScoreTable& table, const Halves& halves) {
  return {.validation = scores_on(table, halves.choose),
          .test = scores_on(table, halves.judge),
          .metric = table.metric};
}

}  // namespace wc
