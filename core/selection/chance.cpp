#include "selection/chance.hpp"

#include <algorithm>
#include <cmath>

#include "stats/dependence.hpp"
#include "stats/require.hpp"

namespace wc {

Chance chance_on(const Numbers& labels, const Metric& metric, double span) {
  require(metric.share || metric.name == "roc_auc", "Chance is known only for accuracy and AUC.");
  const double ones = mean(labels);
  const double variance = metric.share ? ones * (1 - ones) : 1 / (12 * ones * (1 - ones));
  return {.score = metric.share ? std::max(ones, 1 - ones) : 0.5,
          .noise = std::sqrt(variance * span / static_cast<double>(labels.size()))};
}

double measured_span(const Numbers& labels, const Numbers& inputs) {
  std::vector<Series> columns;
  for (std::size_t at = 0; !labels.empty() && at + labels.size() <= inputs.size();
       at += labels.size()) {
    columns.push_back(Series(inputs).subspan(at, labels.size()));
  }
  // This is the lag at which an autocorrelation that falls in a straight line would reach 0. A
  // measured one may end early by chance, so this longer span is the safe one.
  return 2 * correlation_time(labels, columns) - 1;
}

}  // namespace wc
