#include "audit/resample.hpp"

#include <algorithm>
#include <cmath>

namespace wc {
namespace {

constexpr Index samples = 1000;
// To save time, more blocks than this are first dealt into this many groups. Resampling the groups
// varies a total as much as resampling the blocks would.
constexpr Index most_blocks = 250;

// The candidates with the highest sum. Sums that differ only by rounding count as equal.
Indexes winners_of(const Numbers& sums) {
  const double best = std::ranges::max(sums);
  const double enough = best - 1e-13 * std::abs(best);
  Indexes winners;
  for (Index i = 0; i < sums.size(); ++i) {
    if (sums[i] >= enough) winners.push_back(i);
  }
  return winners;
}

Numbers sums_of(const ScoreTable& table, const Numbers& times) {
  Numbers sums(table.candidates());
  for (Index block = 0; block < table.blocks(); ++block) {
    const double count = times[block];
    if (count == 0) continue;
    const auto totals = table.block(block);
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += count * totals[i];
  }
  return sums;
}

// NaN where every block was drawn.
double fall_out_of_bag(const ScoreTable& table, const Numbers& times, const Indexes& winners) {
  double total = 0;
  double weight = 0;
  for (Index block = 0; block < table.blocks(); ++block) {
    if (times[block] > 0) continue;
    const auto totals = table.block(block);
    for (const Index winner : winners) total += totals[0] - totals[winner];
    weight += table.weights[block] * static_cast<double>(winners.size());
  }
  return total / weight;
}

Resampled resample(const ScoreTable& table, Index draws, Random& random) {
  Numbers falls;
  double wins = 0;
  for (Index sample = 0; sample < samples; ++sample) {
    Numbers times(table.blocks());
    for (Index draw = 0; draw < std::min(draws, table.blocks()); ++draw) {
      ++times[random.integers(0, static_cast<int>(table.blocks()))];
    }
    const Indexes winners = winners_of(sums_of(table, times));
    if (!winners.empty() && winners[0] == 0) wins += 1 / static_cast<double>(winners.size());
    const double fall = fall_out_of_bag(table, times, winners);
    if (!std::isnan(fall)) falls.push_back(fall);
  }
  return {.fall = mean(falls), .first_wins = wins / samples};
}

}  // namespace

ScoreTable in_runs(const ScoreTable& table, const Blocks& order, Index count) {
  const std::size_t candidates = table.candidates();
  ScoreTable runs;
  runs.totals.resize(candidates * count);
  runs.weights.resize(count);
  for (std::size_t place = 0; place < order.size(); ++place) {
    const auto run = static_cast<std::size_t>(std::uint64_t{place} * count / order.size());
    const auto totals = table.block(order[place]);
    for (std::size_t i = 0; i < candidates; ++i) runs.totals[run * candidates + i] += totals[i];
    runs.weights[run] += table.weights[order[place]];
  }
  return runs;
}

Resampled choose_again(const ScoreTable& table, Index draws) {
  Random random(0);
  if (table.blocks() <= most_blocks || draws < most_blocks) return resample(table, draws, random);
  return resample(in_runs(table, random.permutation(table.blocks()), most_blocks), draws, random);
}

}  // namespace wc
