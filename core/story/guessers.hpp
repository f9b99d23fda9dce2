#pragma once

#include <vector>

#include "stats/random.hpp"

namespace wc {

// Models with no skill, which toss a coin for each yes-or-no question of two exams.
struct Guessers {
  Indexes first;  // Each one's right answers.
  Indexes second;
  Index winner = 0;          // Of the first exam.
  std::vector<int> trends;   // From the first score to the second, where 5 points is level.
  double expected_best = 0;  // The winner's share of right answers, over all possible exams.
};
Guessers examine_guessers(Index models, Index questions, Seed seed);

}  // namespace wc
