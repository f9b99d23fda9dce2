#include "datasets/returns.hpp"

#include <algorithm>
#include <cmath>

#include "stats/require.hpp"

namespace wc {

Numbers returns_over(const Numbers& prices, Row horizon) {
  require(prices.size() > horizon, "There are too few prices to make a return.");
  Numbers returns(prices.size() - horizon);
  for (std::size_t day = 0; day < returns.size(); ++day) {
    returns[day] = (prices[day + horizon] - prices[day]) / prices[day];
  }
  return returns;
}

Dataset lagged_returns(const Numbers& prices, Column lags, Row horizon) {
  require(horizon >= 1 && prices.size() >= std::size_t{lags} + 2 * std::size_t{horizon},
          "There are too few prices to make a row of returns.");
  const Numbers returns = returns_over(prices, horizon);
  const std::size_t first_label = lags + horizon - 1;
  const std::size_t rows = returns.size() - first_label;
  Dataset data{.values = Numbers(rows * lags), .labels = Numbers(rows)};
  for (Column lag = 0; lag < lags; ++lag) {
    std::copy_n(&returns[lags - 1 - lag], rows, &data.values[lag * rows]);
  }
  for (std::size_t row = 0; row < rows; ++row) {
    data.labels[row] = returns[first_label + row] > 0 ? 1 : 0;
  }
  return data;
}

Numbers simulate_prices(Row days, double signal, Seed seed) {
  constexpr double daily_sd = 0.01;
  Random random(seed);
  Numbers prices(days, 100);
  double move = random.normal();
  for (Row day = 1; day < days; ++day) {
    move = signal * move + std::sqrt(1 - signal * signal) * random.normal();
    prices[day] = prices[day - 1] * std::exp(daily_sd * move);
  }
  return prices;
}

Columns draw_columns(Index count, Column columns, Column size, Seed seed) {
  require(size >= 1 && size <= columns, "A small model cannot have more columns than the data.");
  Random random(seed);
  Columns drawn;
  for (Index model = 0; model < count; ++model) {
    for (const Column column : random.choice(columns, size)) drawn.push_back(column);
  }
  return drawn;
}

}  // namespace wc
