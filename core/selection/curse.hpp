#pragma once

#include <vector>

#include "selection/score_table.hpp"

namespace wc {

// What becomes of the best of k on validation, on average.
struct Outcome {
  Index k = 0;
  double validation = 0;
  double test = 0;
  double gap = 0;           // Validation minus test, whichever way is better.
  double below_median = 0;  // The share of winners strictly worse than the median test score.
};
using Curve = std::vector<Outcome>;

// The first of the drawn with the best validation score. A candidate with a NaN score never wins,
// so a draw of nothing else has no winner.
std::optional<Index> winner_among(const Pairs& pairs, std::span<const Index> drawn);

struct Draw {
  Indexes drawn;
  std::optional<Index> winner;
};
// The first of the draws that drawn_curve makes when it is given only this k.
Draw first_draw(const Pairs& pairs, Index k, Seed seed);

// The mean of 1,000 draws for each k, from one stream that runs on from k to k.
Curve drawn_curve(const Pairs& pairs, const Indexes& ks, Seed seed);

// The expectation over all possible draws.
Curve exact_curve(const Pairs& pairs, const Indexes& ks);

// Averages curves over the same ks, point by point.
Curve mean_curve(const std::vector<Curve>& curves);

// The mean of their exact curves.
Curve mean_exact_curve(const std::vector<Pairs>& contests, const Indexes& ks);

}  // namespace wc
