#include "trading/study_gains.hpp"

#include <algorithm>
#include <cmath>

#include "datasets/returns.hpp"
#include "selection/bets.hpp"
#include "trading/gains.hpp"

namespace wc {

GainCurve study_gains(const Numbers& prices, Row horizon, const Numbers& labels,
                      const std::vector<Fold>& folds, const Numbers& guesses) {
  Numbers leanings(labels.size());
  auto guess = guesses.begin();
  auto first = static_cast<Row>(labels.size());
  for (const Fold& fold : folds) {
    double rises = 0;
    for (const Row row : fold.train) rises += labels[row];
    const double usual = std::log(rises / (static_cast<double>(fold.train.size()) - rises));
    for (const Row row : fold.scored) leanings[row] = *guess++ - usual;
    first = std::min(first, fold.scored.front());
  }

  const Numbers returns = returns_over(prices, horizon);
  const auto bets = static_cast<Index>(guesses.size());
  GainCurve curve{.rows = curve_points(bets, std::min<Index>(bets, 120)), .dollars = {}};
  const auto traded = std::span(returns).last(labels.size()).subspan(first, bets);
  curve.dollars = running_gain(std::span(leanings).subspan(first), traded, curve.rows);
  curve.bar = std::round(clear_errors * coin_sigma(traded) / std::sqrt(horizon));
  for (Index& row : curve.rows) row += first;
  for (double& gain : curve.dollars) gain = std::round(gain / horizon) + 0.0;  // Never -0.
  return curve;
}

}  // namespace wc
