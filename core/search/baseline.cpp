#include "search/baseline.hpp"

#include <algorithm>
#include <cmath>

#include "search/scoring.hpp"
#include "stats/random.hpp"

namespace wc {
namespace {

Numbers best_constant(const Dataset& data, std::span<const double> labels, const Metric& metric) {
  if (data.is_numeric()) return {metric.name == "mae" ? median(labels) : mean(labels)};
  Numbers raw(data.classes);
  for (const double label : labels) ++raw[static_cast<std::size_t>(label)];
  if (data.classes == 2) return {std::log(raw[1] / raw[0])};
  for (double& count : raw) count = std::log(count);
  return raw;
}

// The log-odds that a label repeats. Both counts start at 1, so that the odds are finite, and the
// result is kept positive, so that persistence always guesses a repeat.
double repeat_odds(const Dataset& data, std::span<const double> labels) {
  double repeats = 1;
  double changes = 1;
  for (std::size_t row = 1; row < labels.size(); ++row) {
    ++(labels[row] == labels[row - 1] ? repeats : changes);
  }
  return std::max(std::log(repeats * (data.classes - 1) / changes), 1e-9);
}

}  // namespace

Baseline::Baseline(const Dataset& data, Row train_end, const Metric& metric, bool ordered)
    : data_(&data), metric_(metric) {
  const auto labels = std::span(data.labels).first(train_end);
  constant_ = best_constant(data, labels, metric);
  if (!ordered) return;
  if (!data.is_numeric()) repeat_odds_ = repeat_odds(data, labels);
  const double constant_score = score(0, train_end);
  persistence_ = true;
  persistence_ = !metric.better(constant_score, score(1, train_end));
}

std::string Baseline::name() const {
  if (persistence_) return "persistence";
  if (data_->is_numeric()) return metric_.name == "mae" ? "training median" : "training mean";
  return metric_.name == "log_loss" ? "class shares" : "majority class";
}

Numbers Baseline::totals(Row first, const Rows& ends) const {
  const Rows rows = range(first, first + ends.back());
  const std::size_t outputs = data_->outputs();
  Numbers raw(rows.size() * outputs);
  for (const Row row : rows) {
    const auto own = std::span(raw).subspan((row - first) * outputs, outputs);
    if (!persistence_) {
      std::ranges::copy(constant_, own.begin());
    } else if (const double before = data_->labels[row - 1]; data_->is_numeric()) {
      own[0] = before;
    } else if (outputs == 1) {
      own[0] = before == 1 ? repeat_odds_ : -repeat_odds_;
    } else {
      own[static_cast<std::size_t>(before)] = repeat_odds_;
    }
  }
  return window_totals(metric_, *data_, rows, raw, ends);
}

double Baseline::score(Row first, Row end) const {
  return metric_.score(totals(first, {end - first})[0], end - first);
}

}  // namespace wc
