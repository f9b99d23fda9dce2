#pragma once

#include "selection/curse.hpp"

namespace wc {

// Choosing on more than one window. In each table here a block is a window, scored by a model that
// was trained on all the rows before it.

// Each candidate's mean of two scores.
Numbers mean_of_two(const Numbers& first, const Numbers& second);

Blocks last_windows(const ScoreTable& table, Index count);

// Whether windows put the candidates in the same order. The finding is "agree", "disagree" or,
// where the candidates are too few or all tied, "cannot_tell".
struct Agreement {
  Spread rank_corr;  // Over each pair of windows, leaving out a pair that has none.
  std::string finding;
};
// From one list of the candidates' scores for each window.
Agreement agreement_of(const std::vector<Numbers>& windows);
// Of the table's last `count` windows.
Agreement window_agreement(const ScoreTable& table, Index count);
// Of the earlier and the later half of the validation blocks, which stand in for two windows.
Agreement halves_agreement(const ScoreTable& table, const Indexes& candidates);

// Nested validation: each of the last `outer` windows judges the winner of the windows before it.
// The curve's test score estimates how the whole procedure does on new rows.
Curve nested_curve(const ScoreTable& table, Index outer, const Indexes& ks);

}  // namespace wc
