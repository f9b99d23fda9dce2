#pragma once

#include <vector>

#include "selection/curse.hpp"
#include "selection/days.hpp"

namespace wc {

// The lesson's controls, which tell luck from drift.

// The pairs of 20 random halvings of all days. Seed 0 gives the lesson's splits.
std::vector<Pairs> same_months_splits(const DayTable& daily, Seed seed);

// The pairs of 20 halvings of the validation days alone. No months change here, so whatever the gap
// of their mean exact curve grows by is luck.
std::vector<Pairs> validation_splits(const DayTable& daily, Seed seed);

struct GapSplit {
  Index k = 0;
  double gap = 0;
  double before = 0;  // The gap at K = 1, where nothing is chosen.
  double luck = 0;    // The growth of the gap on the validation splits.
  double drift = 0;   // The rest.
};
GapSplit gap_split(const Pairs& by_time, const std::vector<Pairs>& validation_splits, Index k);

struct Period {
  int first_day = 0;
  double winner = 0;
  double mean = 0;  // Of all candidates.
};
// By calendar month or, where runs of rows stand in for days, in 12 equal periods.
std::vector<Period> by_period(const DayTable& daily, Index winner, bool calendar);

}  // namespace wc
