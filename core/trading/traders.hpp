#pragma once

// The second story's traders. Each predicts "the price rises today" from the returns of three of
// the last 60 days, on the rows, columns and folds of the walk-forward study.
//
// They are fitted by least squares, where the study uses logistic regression. The bets are almost
// the same, and all traders share one table of covariances, so hundreds are fitted within a frame.

#include "learn/dataset.hpp"
#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {

inline constexpr Column trader_lags = 60;
inline constexpr Column trader_inputs = 3;
inline constexpr Index trading_folds = 5;

// The first day that no search may touch: the last 30% of the study's rows start there.
Index holdout_day(const Numbers& prices);

// What every trader made over one stretch of days.
struct Trades {
  Indexes days;                 // Of the curves' points, as places in the prices.
  std::vector<Numbers> curves;  // Each trader's running gain.
  Numbers gains;                // The end of each curve.
  Indexes order;                // The traders, best first.
  Numbers always_up;            // The running gain of betting on a rise every day.
  Columns inputs;               // Each trader's three in turn, where 0 is yesterday.
};

std::span<const Column> inputs_at(const Columns& inputs, Index trader);

// On the folds, each traded with a fit to the days before it. A curve has `steps` steps.
// The seed draws the inputs, and more traders of one seed start with the same ones.
Trades trade_folds(const Numbers& prices, Index count, Seed seed, Index steps);
// On the holdout, with a fit to all the days before it.
Trades trade_holdout(const Numbers& prices, Index count, Seed seed, Index steps);

}  // namespace wc
