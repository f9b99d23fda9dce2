#pragma once

// Tables whose weights are all 1, and in which NaN marks a score that is missing.

#include "audit/results.hpp"

namespace wc {

// One candidate's scores, without its gaps.
Numbers scored_blocks(const ScoreTable& table, Index candidate);

// Each candidate's mean over the blocks that it has. The order of the blocks changes no bit of it.
Numbers means_without_gaps(const ScoreTable& table);

// The given candidates on the given blocks, in those orders.
ScoreTable part_of(const ScoreTable& table, const Indexes& candidates, const Blocks& blocks);

// The blocks on which at least `fewest` of the given candidates have a score.
Blocks blocks_scored(const ScoreTable& table, const Indexes& candidates, std::size_t fewest);

ScoreTable filled_with_worst(ScoreTable table);

// The table with each block summed into its group.
ScoreTable in_groups(const ScoreTable& table, const Indexes& groups);

// The blocks in an order that depends on their scores alone, so that resampling them gives the same
// answer however the file was sorted. Blocks in time order stay as they are.
ScoreTable in_standard_order(const ScoreTable& table, const Numbers& scores);

}  // namespace wc
