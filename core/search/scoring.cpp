#include "search/scoring.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numeric>

#include "learn/prediction.hpp"
#include "stats/auc.hpp"
#include "stats/ranks.hpp"
#include "stats/require.hpp"

namespace wc {
namespace {

struct Window {
  const Dataset* data;
  Numbers labels;
  std::span<const double> raw;

  // A number for each row, from its raw scores and its label.
  template <typename Measure>
  [[nodiscard]] Numbers each(Measure measure) const {
    Numbers values(labels.size());
    const std::size_t outputs = data->outputs();
    for (std::size_t row = 0; row < values.size(); ++row) {
      values[row] = measure(raw.subspan(row * outputs, outputs), labels[row]);
    }
    return values;
  }
};

// The mean of `by_row` is the score.
struct SharedOut {
  double score = 0;
  Numbers by_row;
};

double size_of(const Numbers& values) { return static_cast<double>(values.size()); }

Numbers right_guesses(const Window& window) {
  return window.each(
      [&](auto raw, double label) { return guess_of(*window.data, raw) == label ? 1.0 : 0.0; });
}

Numbers squared_errors(const Window& window) {
  return window.each([](auto raw, double label) { return (raw[0] - label) * (raw[0] - label); });
}

Numbers row_scores(const Metric& metric, const Window& window) {
  if (metric.name == "accuracy") return right_guesses(window);
  if (metric.name == "rmse") return squared_errors(window);
  if (metric.name == "mae") {
    return window.each([](auto raw, double label) { return std::abs(raw[0] - label); });
  }
  // scikit-learn keeps probabilities this far from 0, so that one surprise is not infinite.
  const double most = -std::log(DBL_EPSILON);
  return window.each(
      [&](auto raw, double label) { return std::min(loss_of(*window.data, raw, label), most); });
}

Numbers sums_by_class(const Window& window, const Numbers& values) {
  Numbers sums(window.data->classes);
  for (std::size_t row = 0; row < values.size(); ++row) {
    sums[static_cast<std::size_t>(window.labels[row])] += values[row];
  }
  return sums;
}

Numbers class_sizes(const Window& window) {
  return sums_by_class(window, Numbers(window.labels.size(), 1));
}

// The mean recall of the classes that occur.
SharedOut balanced_accuracy(const Window& window) {
  Numbers by_row = right_guesses(window);
  const Numbers sizes = class_sizes(window);
  Numbers recalls = sums_by_class(window, by_row);
  Numbers present;
  for (std::size_t label = 0; label < sizes.size(); ++label) {
    if (sizes[label] > 0) present.push_back(recalls[label] /= sizes[label]);
  }
  const double score = mean(present);
  for (std::size_t row = 0; row < by_row.size(); ++row) {
    const auto label = static_cast<std::size_t>(window.labels[row]);
    const double weight = size_of(by_row) / (size_of(present) * sizes[label]);
    by_row[row] = score + weight * (by_row[row] - recalls[label]);
  }
  return {.score = score, .by_row = by_row};
}

SharedOut roc_auc(const Window& window) {
  const std::vector<std::uint8_t> labels(window.labels.begin(), window.labels.end());
  const double score = auc(window.raw, labels);
  const Numbers sizes = class_sizes(window);
  Numbers by_row = placements(window.raw, labels);
  for (std::size_t row = 0; row < by_row.size(); ++row) {
    by_row[row] = score + size_of(by_row) / sizes[labels[row]] * (by_row[row] - score);
  }
  return {.score = score, .by_row = by_row};
}

SharedOut r2(const Window& window) {
  const double centre = mean(window.labels);
  const Numbers spread =
      window.each([&](auto /*raw*/, double label) { return (label - centre) * (label - centre); });
  const double variance = mean(spread);
  Numbers by_row = squared_errors(window);
  const double unexplained = mean(by_row) / variance;
  for (std::size_t row = 0; row < by_row.size(); ++row) {
    by_row[row] = 1 - unexplained - (by_row[row] - unexplained * spread[row]) / variance;
  }
  return {.score = 1 - unexplained, .by_row = by_row};
}

SharedOut share_out(const Metric& metric, const Window& window) {
  if (metric.name == "roc_auc") return roc_auc(window);
  return metric.name == "r2" ? r2(window) : balanced_accuracy(window);
}

Numbers block_sums(const Numbers& by_row, std::span<const Row> ends) {
  Numbers sums;
  Row first = 0;
  for (const Row end : ends) {
    sums.push_back(std::accumulate(by_row.begin() + first, by_row.begin() + end, 0.0));
    first = end;
  }
  return sums;
}

}  // namespace

void require_suits(const Metric& metric, const Dataset& data) {
  const bool for_numbers = metric.name == "mae" || metric.name == "rmse" || metric.name == "r2";
  if (data.is_numeric() && !for_numbers) {
    refuse(metric.name + " scores classes, and this label is a number. Use rmse, mae or r2.");
  }
  if (!data.is_numeric() && (for_numbers || (metric.name == "roc_auc" && data.classes > 2))) {
    refuse(metric.name + (for_numbers ? " scores a number" : " scores two classes") +
           ", and this label has " + std::to_string(data.classes) +
           " classes. Use accuracy, balanced_accuracy or log_loss.");
  }
}

Numbers window_totals(const Metric& metric, const Dataset& data, std::span<const Row> rows,
                      std::span<const double> raw, std::span<const Row> ends) {
  const Window window{.data = &data, .labels = pick(data.labels, rows), .raw = raw};
  if (metric.by_row) return block_sums(row_scores(metric, window), ends);
  const auto [score, by_row] = share_out(metric, window);
  Numbers totals = block_sums(by_row, ends);
  // Totals are rounded so that they add up exactly, and the last block takes the remainder. Equal
  // scores then stay equal when their blocks are summed.
  constexpr double steps = 1 << 20;
  for (double& total : totals) total = std::round(total * steps) / steps;
  totals.back() = score * size_of(by_row) - std::accumulate(totals.begin(), totals.end() - 1, 0.0);
  return totals;
}

bool shows_its_noise(const Metric& metric, const Dataset& data, std::span<const Row> rows) {
  constexpr double fewest_of_a_class = 5;
  if (metric.by_row || data.is_numeric()) return true;
  const Numbers sizes = class_sizes({.data = &data, .labels = pick(data.labels, rows), .raw = {}});
  return std::ranges::none_of(sizes,
                              [](double size) { return size > 0 && size < fewest_of_a_class; });
}

}  // namespace wc
