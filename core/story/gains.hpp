#pragma once

#include <vector>

#include "selection/standings.hpp"

namespace wc {

// How far the winner is ahead of a blind pick: on validation, where it was chosen, and on test.
struct Gain {
  double promised = 0;
  double kept = 0;
  double share = 0;        // Kept over promised; undefined where nothing was promised.
  double share_error = 0;  // From the standard error of `kept`; undefined for one repeat.
  Index behind = 0;        // The repeats in which the winner is behind on test.
};

// The mean over repeats of one search, given the scores of both in each. Higher is better.
Gain gain_of(const std::vector<Pair>& blind, const std::vector<Pair>& winners);

// The mean share kept on data sets with few validation rows, and on those with many.
struct SharesByRows {
  Index many_from = 0;  // The rows that count as many.
  double few = 0;
  double many = 0;
  int trend = 0;  // From few to many, where a tenth of the promise is level.
};
SharesByRows shares_by_rows(const Indexes& rows, const Numbers& shares);

}  // namespace wc
