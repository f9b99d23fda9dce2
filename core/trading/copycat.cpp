#include "trading/copycat.hpp"

#include <algorithm>
#include <limits>

#include "datasets/returns.hpp"
#include "search/splits.hpp"
#include "trading/gains.hpp"
#include "trading/traders.hpp"

namespace wc {
namespace {

// Row 0 is the first day with twelve months behind it.
constexpr Index year = 12 * days_a_month;

// The last row's month ends before the holdout.
Row rows_of(const Numbers& prices) { return holdout_day(prices) - year - days_a_month + 1; }

std::vector<Fold> walking_folds(const Numbers& prices) {
  return time_series_folds(rows_of(prices), trading_folds, days_a_month - 1);
}

// `months[day]` is the return of the month that starts on the day.
Row most_alike(const Numbers& months, Row row, const Rows& training) {
  Row nearest = 0;
  double least = std::numeric_limits<double>::infinity();
  for (const Row other : training) {
    double distance = 0;
    for (Index start = 0; start < year && distance < least; start += days_a_month) {
      const double difference = months[row + start] - months[other + start];
      distance += difference * difference;
    }
    if (distance < least) {
      least = distance;
      nearest = other;
    }
  }
  return nearest;
}

Copies copy_on(const Numbers& prices, const std::vector<Fold>& folds) {
  const Numbers months = returns_over(prices, days_a_month);
  Copies copies;
  copies.fold_of.resize(holdout_day(prices));
  for (Index fold = 0; fold < folds.size(); ++fold) {
    for (const Row row : folds[fold].scored) copies.fold_of[year + row] = fold + 1;
  }
  Numbers guesses;
  Numbers returns;
  const Row rows = rows_of(prices);
  for (Row row = walking_folds(prices).front().scored.front(); row < rows; row += days_a_month) {
    const Index day = year + row;
    const Index copied = year + most_alike(months, row, folds[copies.fold_of[day] - 1].train);
    const Index apart = std::max(day, copied) - std::min(day, copied);
    copies.days.push_back(day);
    copies.copied.push_back(copied);
    guesses.push_back(months[copied]);
    returns.push_back(months[day]);
    copies.right += (months[copied] > 0) == (months[day] > 0) ? 1 : 0;
    copies.overlapping += apart < days_a_month ? 1 : 0;
  }
  copies.curve = running_gain(guesses, returns, range(0, static_cast<Index>(guesses.size()) + 1));
  return copies;
}

}  // namespace

Copies copy_shuffled(const Numbers& prices, Seed seed) {
  return copy_on(prices, shuffled_folds(rows_of(prices), trading_folds, seed));
}

Copies copy_walking(const Numbers& prices) { return copy_on(prices, walking_folds(prices)); }

}  // namespace wc
