#pragma once

#include "learn/dataset.hpp"
#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {

// The return from each day's price to the price `horizon` days later.
Numbers returns_over(const Numbers& prices, Row horizon);

// One row for each day that has `lags` returns behind it and one ahead, where a return spans
// `horizon` days. Column j is the return that ended j + 1 days earlier; the label is 1 where the
// return that starts on the day is above 0. The prices are oldest first, and above 0.
Dataset lagged_returns(const Numbers& prices, Column lags, Row horizon);

// Prices whose daily log return is normal, with correlation `signal` to the day before's.
Numbers simulate_prices(Row days, double signal, Seed seed);

// The columns of `count` small models, one model after another: choice(columns, size,
// replace=False) from one stream.
Columns draw_columns(Index count, Column columns, Column size, Seed seed);

}  // namespace wc
