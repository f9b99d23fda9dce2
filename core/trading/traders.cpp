#include "trading/traders.hpp"

#include <algorithm>

#include "datasets/returns.hpp"
#include "learn/inverse_hessian.hpp"
#include "learn/linear.hpp"
#include "search/splits.hpp"
#include "stats/ranks.hpp"
#include "stats/require.hpp"
#include "trading/gains.hpp"

namespace wc {
namespace {

constexpr double searched_share = 0.7;

// All that least squares needs to know about the rows before `start`, to trade those up to `end`.
struct Window {
  Row start = 0;
  Row end = 0;
  Numbers means;
  Triangle products;   // Of each pair of columns, summed over the rows.
  Numbers with_label;  // Each column's covariance with the label, times the number of rows.
};

Window window_of(const Dataset& data, Row start, Row end) {
  const auto known = [&](Column column) { return data.column(column).first(start); };
  const auto labels = std::span(data.labels).first(start);
  const double rises = dot(labels, labels);
  Window window{.start = start, .end = end, .means = {}, .products = {}, .with_label = {}};
  for (Column i = 0; i < trader_lags; ++i) {
    window.means.push_back(mean(known(i)));
    window.with_label.push_back(dot(known(i), labels) - window.means[i] * rises);
    // Each column is the one before it, a day later. So a sum differs from the one diagonally
    // above it only by its first and last terms.
    Numbers products{dot(known(i), known(0))};
    for (Column j = 1; j <= i; ++j) {
      products.push_back(window.products[i - 1][j - 1] + known(i).front() * known(j).front() -
                         known(i - 1).back() * known(j - 1).back());
    }
    window.products.push_back(std::move(products));
  }
  return window;
}

Numbers fit(const Window& window, std::span<const Column> inputs) {
  Triangle covariances(inputs.size());
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      const auto [low, high] = std::minmax(inputs[i], inputs[j]);
      covariances[i].push_back(window.products[high][low] -
                               window.start * window.means[high] * window.means[low]);
    }
  }
  InverseHessian inverse;
  inverse.reset(covariances);
  return inverse.times(pick(window.with_label, inputs));
}

// The windows follow one another without a gap.
Numbers guesses_of(const Dataset& data, const std::vector<Window>& windows,
                   std::span<const Column> inputs) {
  Numbers guesses;
  guesses.reserve(windows.back().end - windows.front().start);
  for (const Window& window : windows) {
    const Numbers weights = fit(window, inputs);
    const Row rows = window.end - window.start;
    guesses.insert(guesses.end(), rows, -dot(weights, pick(window.means, inputs)));
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      add_multiple(std::span(guesses).last(rows), weights[i],
                   data.column(inputs[i]).subspan(window.start, rows));
    }
  }
  return guesses;
}

Columns inputs_of(Index count, Seed seed) {
  require(count >= 1, "There must be at least one trader.");
  return draw_columns(count, trader_lags, trader_inputs, seed);
}

Trades trade(const Numbers& prices, const Dataset& data, const std::vector<Window>& windows,
             Index count, Seed seed, Index steps) {
  const Index first_day = windows.front().start + trader_lags;
  const Index bets = windows.back().end - windows.front().start;
  const Indexes points = curve_points(bets, steps);
  const Numbers all_returns = returns_over(prices, 1);
  const auto returns = std::span(all_returns).subspan(first_day);
  Trades trades;
  trades.inputs = inputs_of(count, seed);
  for (const Index point : points) trades.days.push_back(first_day + point);
  for (Index trader = 0; trader < count; ++trader) {
    const Numbers guesses = guesses_of(data, windows, inputs_at(trades.inputs, trader));
    trades.curves.push_back(running_gain(guesses, returns, points));
    trades.gains.push_back(trades.curves.back().back());
  }
  trades.order = best_first(trades.gains);
  trades.always_up = running_gain(Numbers(bets, 1), returns, points);
  return trades;
}

}  // namespace

std::span<const Column> inputs_at(const Columns& inputs, Index trader) {
  return std::span(inputs).subspan(std::size_t{trader} * trader_inputs, trader_inputs);
}

Index holdout_day(const Numbers& prices) {
  constexpr std::size_t fewest_prices = 1000;
  require(prices.size() >= fewest_prices, "The traders need at least 1,000 prices.");
  const auto rows = static_cast<double>(prices.size() - trader_lags - 1);
  return trader_lags + static_cast<Index>(searched_share * rows);
}

Trades trade_folds(const Numbers& prices, Index count, Seed seed, Index steps) {
  const Row searched = holdout_day(prices) - trader_lags;
  const Dataset data = lagged_returns(prices, trader_lags, 1);
  std::vector<Window> windows;
  for (const Fold& fold : time_series_folds(searched, trading_folds, 0)) {
    windows.push_back(window_of(data, fold.scored.front(), fold.scored.back() + 1));
  }
  return trade(prices, data, windows, count, seed, steps);
}

Trades trade_holdout(const Numbers& prices, Index count, Seed seed, Index steps) {
  const Dataset data = lagged_returns(prices, trader_lags, 1);
  const Window window =
      window_of(data, holdout_day(prices) - trader_lags, static_cast<Row>(data.rows()));
  return trade(prices, data, {window}, count, seed, steps);
}

}  // namespace wc
