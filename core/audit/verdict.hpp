#pragma once

// How much of a winner's lead is real. docs/audit.md gives the method and its calibration.

#include <cstdint>
#include <optional>

#include "selection/score_table.hpp"

namespace wc {

enum class Finding : std::uint8_t { real, unclear, luck, cannot_tell, baseline_best };

// What to expect on new data of the same kind, and the ends of a 90% interval.
struct Estimate {
  double score = undefined;
  double low = undefined;
  double high = undefined;
};

// In the metric's own units.
struct Verdict {
  Finding finding = Finding::cannot_tell;
  Index winner = 0;    // The first with the best score.
  Index distinct = 0;  // Candidates that repeat no other.
  double median = undefined;
  double lead = undefined;  // By how much the winner is better than the baseline, or the median.
  std::optional<double> luck_share;       // Of that lead, from 0 to 1.
  std::optional<Estimate> estimate;       // Of the winner's score.
  std::optional<Estimate> lead_estimate;  // The lead is real if its interval lies above 0.
  std::optional<double> wins_again;  // The share of bootstrap samples that choose the same winner.
  // For each candidate, how far it must lie behind the estimate to be told from the winner.
  Numbers margins;
  Indexes tied;  // Those that do not, best first.
};

// What is known of a search. Whatever is not is empty.
struct Evidence {
  Numbers scores;
  // Its metric is that of the scores, and its validation blocks are used, if there are two or more.
  ScoreTable table;
  std::optional<Index> folds;  // In one repeat of a cross-validation.
  // Without blocks: the standard error of one score, or the rows of which a score is a share.
  std::optional<double> noise;
  std::optional<double> rows;
  Indexes settings;  // Equal for equal settings.
  std::optional<Index> baseline;
};
Verdict judge(const Evidence& evidence);

// The verdict on the winner of a table's validation blocks, against the median candidate.
Verdict judge_table(const ScoreTable& table);

}  // namespace wc
