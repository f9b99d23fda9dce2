#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "stats/metric.hpp"
#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {

using Blocks = Indexes;

// What a block is. Folds share their training rows. Items, seeds and groups of items are
// independent. The others are in time order.
enum class Unit : std::uint8_t { block, window, day, period, fold, item, seed, group };

inline constexpr std::array unit_names{"block", "window", "day",  "period",
                                       "fold",  "item",   "seed", "group"};

constexpr bool is_in_time_order(Unit unit) { return unit < Unit::fold; }

// As a message has it: "days".
std::string plural_of(Unit unit);

// NOLINTBEGIN(readability-redundant-member-init): an initialiser lets callers leave a field out.

// Candidates x blocks, where a block is a day, a fold, an item or a whole window. A total is a
// score times its block's weight (for accuracy: right guesses and rows), so equal counts give equal
// scores.
struct ScoreTable {
  Numbers totals;  // One block after another.
  Numbers weights;
  Metric metric{};
  // The roles: this many blocks choose, and those after them judge.
  Index validation_blocks = static_cast<Index>(weights.size());
  Unit unit = Unit::block;
  std::vector<int> days{};  // Each block's day, if any. A day that lies on the cut is two blocks.
  Numbers baseline{};       // The baseline's total in each block, if there is one.

  [[nodiscard]] Index blocks() const { return static_cast<Index>(weights.size()); }
  [[nodiscard]] Index candidates() const {
    return weights.empty() ? 0 : static_cast<Index>(totals.size() / weights.size());
  }
  [[nodiscard]] std::span<const double> block(Index index) const {
    return std::span(totals).subspan(std::size_t{index} * candidates(), candidates());
  }
};

// Each candidate's score where it is chosen, and where it is judged.
struct Pairs {
  Numbers validation;
  Numbers test;
  Metric metric{};
};

// NOLINTEND(readability-redundant-member-init)

// Each candidate's score over the given blocks, which may repeat.
Numbers scores_on(const ScoreTable& table, const Blocks& blocks);

// The table whose i-th candidate has the totals by_candidate[i].
ScoreTable tabulate(const std::vector<Numbers>& by_candidate, const Numbers& weights);

// The blocks that choose a winner, and those that judge it.
struct Halves {
  Blocks choose;
  Blocks judge;
};

Pairs pairs_on(const ScoreTable& table, const Halves& halves);

}  // namespace wc
