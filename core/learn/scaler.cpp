#include "learn/scaler.hpp"

#include <cmath>
#include <limits>
#include <span>
#include <string>

#include "learn/lanes.hpp"
#include "stats/require.hpp"

namespace wc {
namespace {

// The squares of values up to this one can be summed over every row without overflow.
constexpr double largest = 1e150;

[[noreturn, gnu::cold]] void refuse_cell(Row row, Column column) {
  refuse("Input column " + std::to_string(column + 1) + " is infinite or beyond 1e150 in row " +
         std::to_string(row + 1) + ", which logistic regression cannot scale.");
}

// Sums `term` over the values that are not missing. It is given two values at a time.
double sum_known(std::span<const double> values, auto term) {
  const auto known = [term](Doubles pair) { return magnitude(pair) >= 0 ? term(pair) : Doubles{}; };
  Doubles sums{};
  std::size_t i = 0;
  for (; i + 4 <= values.size(); i += 4) {
    sums += known(load<Doubles>(&values[i])) + known(load<Doubles>(&values[i + 2]));
  }
  for (; i < values.size(); ++i) sums[0] += known(both(values[i]))[0];
  return sums[0] + sums[1];
}

}  // namespace

std::vector<double> standardised(const Dataset& data, Column column, const Rows& rows,
                                 std::size_t train_rows) {
  const std::span cells = data.column(column);
  std::vector<double> values(rows.size());
#pragma GCC unroll 4
  for (double* value = values.data(); const Row row : rows) {
    const double cell = cells[row];
    if (std::abs(cell) > largest) refuse_cell(row, column);
    *value++ = cell;
  }
  const auto train = std::span(values).first(train_rows);
  const double count = sum_known(train, [](Doubles /*pair*/) { return both(1); });
  const double mean = sum_known(train, [](Doubles pair) { return pair; }) / count;
  const double sd = std::sqrt(
      sum_known(train, [mean](Doubles pair) { return (pair - mean) * (pair - mean); }) / count);
  // As in scikit-learn, a column is constant if rounding alone could explain its spread.
  if (!(sd > count * std::abs(mean) * std::numeric_limits<double>::epsilon())) {
    return std::vector<double>(rows.size());
  }
  const double inverse_sd = 1 / sd;
  for (double& value : values) value = std::isnan(value) ? 0 : (value - mean) * inverse_sd;
  return values;
}

}  // namespace wc
