#include "stats/metric.hpp"

#include <algorithm>
#include <cmath>

#include "stats/require.hpp"

namespace wc {

Numbers Metric::merits(Numbers scores) const {
  for (double& value : scores) value = merit(value);
  return scores;
}

double Metric::clamp(double score) const {
  return std::clamp(score, low.value_or(-HUGE_VAL), high.value_or(HUGE_VAL));
}

double Metric::score(double total, double weight) const {
  if (squared) return std::sqrt(total / weight);
  // On a part of a window, such a score is only approximate, and could pass the metric's bounds.
  return by_row ? total / weight : clamp(total / weight);
}

Metric metric_named(const std::string& name) {
  Metric metric;
  metric.name = name;
  const auto up_to_one = [&](const char* label, std::optional<double> low) {
    metric.label = label;
    metric.low = low;
    metric.high = 1;
    metric.points = low.has_value();
    metric.share = metric.by_row = name == "accuracy";
    return metric;
  };
  const auto loss = [&](const char* label) {
    metric.label = label;
    metric.higher = false;
    metric.low = 0;
    metric.squared = name == "rmse";
    return metric;
  };
  if (name == "accuracy") return up_to_one("accuracy", 0);
  if (name == "balanced_accuracy") return up_to_one("balanced accuracy", 0);
  if (name == "roc_auc") return up_to_one("AUC", 0);
  if (name == "r2") return up_to_one("R²", std::nullopt);
  if (name == "log_loss") return loss("log loss");
  if (name == "mae") return loss("MAE");
  if (name == "rmse") return loss("RMSE");
  refuse("There is no metric called " + name + ".");
}

Metric unnamed_metric(bool higher) {
  Metric metric;
  metric.higher = higher;
  return metric;
}

}  // namespace wc
