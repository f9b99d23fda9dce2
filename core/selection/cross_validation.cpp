#include "selection/cross_validation.hpp"

#include <cmath>

#include "stats/ranks.hpp"
#include "stats/require.hpp"

namespace wc {

CrossValidation cross_validation(const ScoreTable& table) {
  const Numbers zeros(table.candidates());
  CrossValidation result{
      .splits = std::vector<Numbers>(table.blocks()), .mean = zeros, .sd = zeros, .rank = zeros};
  const double folds = table.blocks();
  // Where the folds have one size, their totals are added before dividing, so that equal counts of
  // right guesses give equal scores.
  for (Index fold = 0; fold < table.blocks(); ++fold) {
    result.splits[fold] = scores_on(table, {fold});
    const double to_first = table.weights[0] / table.weights[fold];
    for (Index i = 0; i < zeros.size(); ++i) result.mean[i] += table.block(fold)[i] * to_first;
  }
  for (Index i = 0; i < zeros.size(); ++i) {
    result.mean[i] /= folds * table.weights[0];
    double squares = 0;
    for (const Numbers& split : result.splits) squares += std::pow(split[i] - result.mean[i], 2);
    result.sd[i] = std::sqrt(squares / folds);
  }

  const Indexes order = best_first(table.metric.merits(result.mean));
  require(!order.empty() && order.size() == zeros.size(), "Every candidate needs a score.");
  result.best = order.front();
  for (Index place = 0, first_tied = 0; place < order.size(); ++place) {
    if (result.mean[order[place]] != result.mean[order[first_tied]]) first_tied = place;
    result.rank[order[place]] = first_tied + 1;
  }
  return result;
}

}  // namespace wc
