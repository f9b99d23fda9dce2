#include "search/cut.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "search/baseline.hpp"
#include "search/scoring.hpp"
#include "stats/require.hpp"

namespace wc {
namespace {

constexpr Row fewest_rows = 10;
constexpr Row most_stand_in_days = 1000;

// How often "the label repeats" is right.
double repeat_share(const Numbers& labels, Row first, Row end) {
  first = std::max(first, 1U);
  double repeats = 0;
  for (Row row = first; row < end; ++row) repeats += labels[row] == labels[row - 1] ? 1 : 0;
  return repeats / (end - first);
}

// Five significant digits, where scores are in the label's own unit.
int digits_for(double typical) {
  constexpr double most = 12;
  return static_cast<int>(std::clamp(4 - std::floor(std::log10(typical)), 0.0, most));
}

Part describe(const Dataset& data, Row first, Row end) {
  Part part{.rows = end - first,
            .up_share = mean(std::span(data.labels).subspan(first, end - first)),
            .persistence = repeat_share(data.labels, first, end),
            .means = {}};
  for (Column column = 0; column < data.columns(); ++column) {
    const auto cells = data.column(column).subspan(first, end - first);
    Numbers finite(cells.begin(), cells.end());
    std::erase_if(finite, [](double value) { return !std::isfinite(value); });
    part.means.push_back(mean(finite));
  }
  return part;
}

Row untrained_rows(const Dataset& data, const Cut& cut) {
  if (data.is_numeric()) return 0;
  std::vector<bool> is_trained(data.classes);
  const std::span labels(data.labels);
  for (const double label : labels.first(cut.validation_start))
    is_trained[static_cast<Index>(label)] = true;
  return static_cast<Row>(std::ranges::count_if(labels.subspan(cut.test_start), [&](double label) {
    return !is_trained[static_cast<Index>(label)];
  }));
}

}  // namespace

Cut three_way_cut(Row rows) {
  if (rows < fewest_rows) {
    refuse("Training, validation and test need at least " + std::to_string(fewest_rows) +
           " rows between them, and there are " + std::to_string(rows) + ".");
  }
  return {.validation_start = static_cast<Row>(0.6 * rows),
          .test_start = static_cast<Row>(0.8 * rows),
          .rows = rows};
}

Row between_groups(Row row, const Rows& group_ends) {
  const auto next = std::ranges::lower_bound(group_ends, row);
  if (next == group_ends.end()) return row;
  return next != group_ends.begin() && row - *(next - 1) < *next - row ? *(next - 1) : *next;
}

Cut cut_between_groups(Row rows, const Rows& group_ends) {
  Cut cut = three_way_cut(rows);
  cut.validation_start = between_groups(cut.validation_start, group_ends);
  cut.test_start = between_groups(cut.test_start, group_ends);
  require(cut.validation_start < cut.test_start && cut.test_start < rows,
          "The groups are too few or too uneven to give training, validation and test some each.");
  return cut;
}

DailyPlan plan_by_day(const Dataset& data, const Calendar& calendar, const Metric& metric) {
  require_suits(metric, data);
  const Cut cut = cut_between_groups(static_cast<Row>(data.rows()), calendar.group_ends);
  require(calendar.days.empty() || calendar.days.size() == cut.rows, "Every row needs its day.");
  const auto later = std::span(data.labels).subspan(cut.validation_start);
  require(std::ranges::any_of(later, [&](double label) { return label != later[0]; }),
          "The label has only one value in the validation and test rows. If the rows are sorted by "
          "their label, shuffle them.");
  const Row run = (cut.rows + most_stand_in_days - 1) / most_stand_in_days;
  const auto day_of = [&](Row row) {
    return calendar.days.empty() ? static_cast<int>(row / run) : calendar.days[row];
  };

  const Baseline baseline(data, cut.validation_start, metric, calendar.ordered);
  ScoreTable table{.totals = {}, .weights = {}, .metric = metric, .unit = Unit::day};
  Rows edges{cut.validation_start};
  const auto add_window = [&](Row window_start, Row window_end) {
    Rows ends;
    for (Row end = window_start + 1; end <= window_end; ++end) {
      const Row first = edges.back();
      // A group stays within one block, so that the verdict does not take its rows as independent.
      const bool ends_block =
          end == window_end ||
          (day_of(end) != day_of(first) && between_groups(end, calendar.group_ends) == end);
      if (!ends_block) continue;
      table.weights.push_back(end - first);
      table.days.push_back(day_of(first));
      edges.push_back(end);
      ends.push_back(end - window_start);
    }
    for (const double total : baseline.totals(window_start, ends)) table.baseline.push_back(total);
  };
  add_window(cut.validation_start, cut.test_start);
  table.validation_blocks = table.blocks();
  add_window(cut.test_start, cut.rows);
  if (data.is_numeric() && !metric.high) table.metric.digits = digits_for(sample_sd(later));
  return {.fold = window_fold(cut.validation_start, edges),
          .table = table,
          .baseline = baseline.name(),
          .can_judge = shows_its_noise(metric, data, range(cut.validation_start, cut.test_start)),
          .untrained_rows = untrained_rows(data, cut)};
}

std::vector<Part> describe_parts(const Dataset& data, const Cut& cut) {
  return {describe(data, 0, cut.validation_start),
          describe(data, cut.validation_start, cut.test_start),
          describe(data, cut.test_start, cut.rows)};
}

}  // namespace wc
