#include "selection/controls.hpp"

#include <chrono>

namespace wc {
namespace {

constexpr Seed splits = 20;

std::vector<Pairs> split_pairs(const DayTable& daily, Seed seed,
                               Halves (*halve)(const DayTable&, Seed)) {
  std::vector<Pairs> pairs(splits);
  for (Seed split = 0; split < splits; ++split) {
    pairs[split] = pairs_on(daily.table, halve(daily, seed * splits + split));
  }
  return pairs;
}

int month_of(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  return 12 * static_cast<int>(date.year()) + static_cast<int>(static_cast<unsigned>(date.month()));
}

}  // namespace

std::vector<Pairs> same_months_splits(const DayTable& daily, Seed seed) {
  return split_pairs(daily, seed, same_months);
}

std::vector<Pairs> validation_splits(const DayTable& daily, Seed seed) {
  return split_pairs(daily, seed, within_validation);
}

GapSplit gap_split(const Pairs& by_time, const std::vector<Pairs>& validation_splits, Index k) {
  const Curve real = exact_curve(by_time, {1, k});
  const Curve lucky = mean_exact_curve(validation_splits, {1, k});
  const double luck = lucky[1].gap - lucky[0].gap;
  return {.k = k,
          .gap = real[1].gap,
          .before = real[0].gap,
          .luck = luck,
          .drift = real[1].gap - real[0].gap - luck};
}

std::vector<Period> by_period(const DayTable& daily, Index winner, bool calendar) {
  constexpr Index equal_periods = 12;
  const Index blocks = daily.table.blocks();
  const auto period_of = [&](Index block) {
    return calendar ? month_of(daily.days.at(block))
                    : static_cast<int>(block * equal_periods / blocks);
  };
  std::vector<Period> periods;
  for (Index first = 0, end = 0; first < blocks; first = end) {
    while (end < blocks && period_of(end) == period_of(first)) ++end;
    const Numbers scores = scores_on(daily.table, range(first, end));
    periods.push_back(
        {.first_day = daily.days.at(first), .winner = scores.at(winner), .mean = mean(scores)});
  }
  return periods;
}

}  // namespace wc
