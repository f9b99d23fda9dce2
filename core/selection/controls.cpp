#include "selection/controls.hpp"

#include <chrono>

#include "stats/require.hpp"

namespace wc {
namespace {

constexpr Seed splits = 20;

std::vector<Pairs> split_pairs(const ScoreTable& table, Seed seed,
                               Halves (*halve)(const ScoreTable&, Seed)) {
  std::vector<Pairs> pairs(splits);
  for (Seed split = 0; split < splits; ++split) {
    pairs[split] = pairs_on(table, halve(table, seed * splits + split));
  }
  return pairs;
}

int month_of(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  return 12 * static_cast<int>(date.year()) + static_cast<int>(static_cast<unsigned>(date.month()));
}

}  // namespace

std::vector<Pairs> same_months_splits(const ScoreTable& table, Seed seed) {
  return split_pairs(table, seed, same_months);
}

std::vector<Pairs> validation_splits(const ScoreTable& table, Seed seed) {
  return split_pairs(table, seed, within_validation);
}

GapSplit gap_split(const Pairs& plain, const std::vector<Pairs>& validation_splits, Index k) {
  const Curve real = exact_curve(plain, {1, k});
  const Curve lucky = mean_exact_curve(validation_splits, {1, k});
  const double luck = lucky[1].gap - lucky[0].gap;
  return {.k = k,
          .gap = real[1].gap,
          .before = real[0].gap,
          .luck = luck,
          .drift = real[1].gap - real[0].gap - luck};
}

std::vector<Period> by_period(const ScoreTable& table, Index winner, bool calendar) {
  if (table.days.empty())
    refuse("Scores by month need days, and these are " + plural_of(table.unit) + ".");
  if (!table.metric.by_row) {
    refuse("There are no scores by month in " + table.metric.label +
           ", which weighs each row against all the others of its window.");
  }
  constexpr Index equal_periods = 12;
  const Index blocks = table.blocks();
  const auto period_of = [&](Index block) {
    return calendar ? month_of(table.days.at(block))
                    : static_cast<int>(block * equal_periods / blocks);
  };
  std::vector<Period> periods;
  for (Index first = 0, end = 0; first < blocks; first = end) {
    while (end < blocks && period_of(end) == period_of(first)) ++end;
    const Numbers scores = scores_on(table, range(first, end));
    periods.push_back(
        {.first_day = table.days.at(first), .winner = scores.at(winner), .mean = mean(scores)});
  }
  return periods;
}

}  // namespace wc
