#pragma once

// What a log or a table by item holds, whatever its layout was: a matrix with gaps and states.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "selection/score_table.hpp"

namespace wc {

using Names = std::vector<std::string>;

// What a missing score counts as: the worst that was seen, or nothing, for every candidate.
enum class Missing : std::uint8_t { unsaid, worst, shared };

// A list that has one value for each candidate is empty where the file has no such column.
struct Results {
  // As logged. Without these, a candidate's score is the mean of its blocks.
  Numbers scores;
  // Every weight is 1, and NaN is a gap. The metric has the bounds that the score's name shows.
  ScoreTable table;
  bool is_unnamed = false;  // The score's name, such as "value", shows no metric.
  Numbers tests;
  Names states;        // Why a candidate did not finish, or "" where it did.
  Names no_trials;     // The states of rows that are no trials at all, such as totals.
  Numbers rounds;      // In a halving search, the round that each trial was scored in.
  std::string halved;  // The reason to give for a trial that missed the last round.
  Indexes settings;    // Equal for equal settings.
  Indexes groups;      // For each block, its group, from 0.

  // The user's choices. `include` holds reasons whose candidates compete all the same.
  Names include;
  Missing missing = Missing::unsaid;
  std::optional<Index> baseline;
  std::optional<Index> folds;
  std::optional<double> noise;
  std::optional<double> rows;

  [[nodiscard]] Index candidates() const {
    return scores.empty() ? table.candidates() : static_cast<Index>(scores.size());
  }
};

}  // namespace wc
