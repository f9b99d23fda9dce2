#pragma once

// A nearest-neighbour trader. Once a month it finds the training day whose last twelve monthly
// returns are most like today's, and bets that the month after that day will repeat. Neighbouring
// days share most of that month, so shuffled folds hand it the answer.

#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {

inline constexpr Index days_a_month = 20;

struct Copies {
  Indexes days;    // On which it bets, as places in the prices. The folds do not change them.
  Indexes copied;  // The training day that each bet copies.
  Numbers curve;   // The running gain before each bet, and after the last.
  Index right = 0;
  Index overlapping = 0;  // Bets whose month shares a day with the month that they copy.
  // For each day before the holdout, the fold that scores it, from 1, or 0 for none.
  Indexes fold_of;
};

Copies copy_shuffled(const Numbers& prices, Seed seed);
// A training day's month has ended before the fold starts.
Copies copy_walking(const Numbers& prices);

}  // namespace wc
