#include "datasets/leaks.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "search/cut.hpp"
#include "stats/random.hpp"

namespace wc {
namespace {

// With fewer changes of class to expect, luck alone could line the rows up.
constexpr double fewest_changes = 10;
// Sorted rows change their class at most this share as often as a random order would.
constexpr double sorted_share = 0.03;

// The sum of the squared differences between neighbouring labels: in the rows' own order, and on
// average in a random order. Any two classes differ by 1.
struct Roughness {
  double found = 0;
  double expected = 0;
};

Roughness of_classes(const std::vector<double>& labels, std::uint32_t classes) {
  const auto rows = static_cast<double>(labels.size());
  Roughness roughness{.expected = rows};
  std::vector<double> counts(classes);
  for (std::size_t row = 0; row < labels.size(); ++row) {
    ++counts.at(static_cast<std::size_t>(labels[row]));
    if (row > 0 && labels[row] != labels[row - 1]) ++roughness.found;
  }
  for (const double count : counts) roughness.expected -= count * count / rows;
  return roughness;
}

Roughness of_numbers(const std::vector<double>& labels) {
  const double mean =
      std::accumulate(labels.begin(), labels.end(), 0.0) / static_cast<double>(labels.size());
  Roughness roughness;
  for (std::size_t row = 0; row < labels.size(); ++row) {
    roughness.expected += 2 * (labels[row] - mean) * (labels[row] - mean);
    const double step = row > 0 ? labels[row] - labels[row - 1] : 0;
    roughness.found += step * step;
  }
  return roughness;
}

// Sorted classes still change once between each two of them.
bool classes_line_up(const std::vector<double>& labels, std::uint32_t classes, double share) {
  const auto [found, expected] = of_classes(labels, classes);
  const double unavoidable = classes - 1;
  return expected >= std::max(fewest_changes, 2 * unavoidable) &&
         found <= std::max(unavoidable, share * expected);
}

}  // namespace

bool is_sorted_by_label(const std::vector<double>& labels, std::uint32_t classes) {
  if (classes > 0) return classes_line_up(labels, classes, sorted_share);
  // A price in time order changes little from row to row, so only a fully sorted number counts.
  return std::is_sorted(labels.begin(), labels.end()) ||
         std::is_sorted(labels.begin(), labels.end(), std::greater());
}

bool hides_a_block(const std::vector<double>& column) {
  constexpr std::size_t most_blocks = 14;
  constexpr double least_unseen = 0.1;
  const Row training_rows = three_way_cut(static_cast<Row>(column.size())).validation_start;
  std::vector<double> values;  // In the order of their first rows.
  std::vector<double> codes;
  std::size_t trained_values = 0;
  double unseen = 0;
  for (Row row = 0; row < column.size(); ++row) {
    if (std::isnan(column[row])) continue;
    const auto code =
        static_cast<std::size_t>(std::ranges::find(values, column[row]) - values.begin());
    if (code == most_blocks) return false;
    if (code == values.size()) values.push_back(column[row]);
    codes.push_back(static_cast<double>(code));
    if (row < training_rows) trained_values = values.size();
    if (code >= trained_values) ++unseen;
  }
  const auto classes = static_cast<std::uint32_t>(values.size());
  // Values that come round again, as months do, are a sign of time order.
  const bool come_once = of_classes(codes, classes).found < 1.5 * classes;
  return come_once && unseen >= least_unseen * static_cast<double>(column.size() - training_rows) &&
         classes_line_up(codes, classes, sorted_share);
}

bool gives_label_away(const std::vector<double>& column, const std::vector<double>& labels,
                      std::uint32_t classes) {
  // Rows with equal values are shuffled, so that the file's order cannot pass for the column's.
  // Missing values come last.
  Indexes order = Random(0).permutation(static_cast<Index>(labels.size()));
  std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) {
    return std::isnan(column[b]) ? !std::isnan(column[a]) : column[a] < column[b];
  });
  std::vector<double> sorted;
  sorted.reserve(order.size());
  for (const Index row : order) sorted.push_back(labels[row]);
  if (classes > 0) return classes_line_up(sorted, classes, 0.02);
  const auto [found, expected] = of_numbers(sorted);
  return found < 0.01 * expected;
}

}  // namespace wc
