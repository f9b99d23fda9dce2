#pragma once

// What a model of the walk-forward study would have made, betting as the story's traders do.

#include "search/fold.hpp"
#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {

struct GainCurve {
  Indexes rows;
  Numbers dollars;  // The running gain before each of those rows.
  double bar = 0;   // Two sigmas of the gain of a coin that changes its bet once a horizon.
};

// `guesses` are the model's log-odds for each fold's scored rows in turn. It bets on a rise where
// it finds one likelier than it was in the fold's training rows. A bet lasts `horizon` days, so
// each day's stake is that much smaller.
GainCurve study_gains(const Numbers& prices, Row horizon, const Numbers& labels,
                      const std::vector<Fold>& folds, const Numbers& guesses);

}  // namespace wc
