#pragma once

// The verdicts that a reader's bets are settled by. A trend is -1, 0 or 1: down, level or up.

namespace wc {

constexpr int trend_of(double change, double tolerance) {
  if (change > tolerance) return 1;
  return change < -tolerance ? -1 : 0;
}

// Two accuracies within half a point of each other are level.
inline int score_trend(double change) { return trend_of(change, 0.005); }

}  // namespace wc
