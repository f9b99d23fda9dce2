#include "audit/gaps.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "stats/ranks.hpp"

namespace wc {

Numbers scored_blocks(const ScoreTable& table, Index candidate) {
  Numbers scores;
  for (Index block = 0; block < table.blocks(); ++block) {
    const double score = table.block(block)[candidate];
    if (!std::isnan(score)) scores.push_back(score);
  }
  return scores;
}

Numbers means_without_gaps(const ScoreTable& table) {
  Numbers means;
  for (Index candidate = 0; candidate < table.candidates(); ++candidate) {
    Numbers scores = scored_blocks(table, candidate);
    std::ranges::sort(scores);
    means.push_back(mean(scores));
  }
  return means;
}

ScoreTable part_of(const ScoreTable& table, const Indexes& candidates, const Blocks& blocks) {
  ScoreTable part{.totals = {},
                  .weights = pick(table.weights, blocks),
                  .metric = table.metric,
                  .unit = table.unit};
  part.totals.reserve(candidates.size() * blocks.size());
  for (const Index block : blocks) {
    const auto totals = table.block(block);
    for (const Index candidate : candidates) part.totals.push_back(totals[candidate]);
  }
  return part;
}

Blocks blocks_scored(const ScoreTable& table, const Indexes& candidates, std::size_t fewest) {
  Blocks blocks = range(0, table.blocks());
  std::erase_if(blocks, [&](Index block) {
    const auto totals = table.block(block);
    const auto is_scored = [&](Index candidate) { return !std::isnan(totals[candidate]); };
    return std::cmp_less(std::ranges::count_if(candidates, is_scored), fewest);
  });
  return blocks;
}

ScoreTable filled_with_worst(ScoreTable table) {
  double worst = undefined;
  for (const double total : table.totals) {
    if (std::isnan(worst) || table.metric.better(worst, total)) worst = total;
  }
  std::ranges::replace_if(table.totals, [](double score) { return std::isnan(score); }, worst);
  return table;
}

ScoreTable in_groups(const ScoreTable& table, const Indexes& groups) {
  std::map<Index, Blocks> members;
  for (Index block = 0; block < table.blocks(); ++block) members[groups[block]].push_back(block);
  ScoreTable grouped{.totals = {}, .weights = {}, .metric = table.metric, .unit = Unit::group};
  const Indexes all = range(0, table.candidates());
  for (const auto& [_, blocks] : members) {
    const auto size = static_cast<double>(blocks.size());
    for (const double score : means_without_gaps(part_of(table, all, blocks))) {
      grouped.totals.push_back(score * size);
    }
    grouped.weights.push_back(size);
  }
  grouped.validation_blocks = grouped.blocks();
  return grouped;
}

ScoreTable in_standard_order(const ScoreTable& table, const Numbers& scores) {
  if (is_in_time_order(table.unit)) return table;
  const Indexes ranking = best_first(table.metric.merits(scores));
  Blocks order = range(0, table.blocks());
  std::ranges::sort(order, [&](Index a, Index b) {
    if (table.weights[a] != table.weights[b]) return table.weights[a] < table.weights[b];
    const auto first = table.block(a);
    const auto second = table.block(b);
    for (const Index i : ranking) {
      if (first[i] != second[i]) return table.metric.better(first[i], second[i]);
    }
    return false;
  });
  return part_of(table, range(0, table.candidates()), order);
}

}  // namespace wc
