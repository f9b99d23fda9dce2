#pragma once

// The verdict on a search's winner. Settings that cannot split give every row one answer, and a
// lead over them says nothing about tuning, so only the `learners` among the candidates compete.

#include "audit/verdict.hpp"
#include "selection/standings.hpp"

namespace wc {

// Where the winner stands among the learners and against the baseline.
struct SearchLead {
  Index unable = 0;  // The settings that are no learners.
  Index tied = 0;    // The other settings that have the winner's validation score.
  Pair median;       // Of the learners, or of all where there is none.
  bool beats_baseline_on_validation = false;
  bool beats_baseline_on_test = false;
};
SearchLead search_lead(const ScoreTable& table, const Indexes& learners);

// The validation days' verdict on the winner's lead over the median learner.
Verdict judge_search(const ScoreTable& table, const Indexes& learners);

}  // namespace wc
