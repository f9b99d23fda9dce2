#include "learn/fit_logistic.hpp"

#include <algorithm>
#include <cmath>

#include "learn/logistic.hpp"
#include "stats/require.hpp"

namespace wc {

[[gnu::cold]] std::vector<double> fit_logistic(const Dataset& data, double c) {
  const auto count = [&](double label) { return std::ranges::count(data.labels, label); };
  require(count(0) > 0 && count(1) > 0 && count(0) + count(1) == std::ssize(data.labels),
          "The labels must be 0 and 1, and both must occur.");
  require(std::ranges::all_of(data.values, [](double value) { return std::isfinite(value); }),
          "Every value must be a finite number.");
  DesignMatrix inputs(data.rows(), data.columns());
  for (Column column = 0; column < data.columns(); ++column) {
    inputs.set_column(column, data.column(column));
  }
  Triangle first_curvature;
  Logistic model(inputs, data.labels, c, first_curvature);
  while (!model.advance()) {
  }
  return model.weights();
}

}  // namespace wc
