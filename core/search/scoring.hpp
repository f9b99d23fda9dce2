#pragma once

#include <span>

#include "learn/dataset.hpp"
#include "stats/metric.hpp"

namespace wc {

// Refuses a metric that does not suit the label.
void require_suits(const Metric& metric, const Dataset& data);

// Scores a window of rows from a model's raw scores, as scikit-learn does, and shares the score out
// among the window's blocks, which end at `ends`. The result is a part of a ScoreTable's row.
//
// AUC, balanced accuracy and R² are no means over rows. There each row gets the window's score plus
// its own influence on it (for AUC, DeLong's), so that the blocks add up to the exact score, and
// any sample of them gives its own score to first order.
Numbers window_totals(const Metric& metric, const Dataset& data, std::span<const Row> rows,
                      std::span<const double> raw, std::span<const Row> ends);

// Whether the rows' influences show how noisy the score is. They do not if a class has only a few
// rows: the influence of a class's only row is always 0.
bool shows_its_noise(const Metric& metric, const Dataset& data, std::span<const Row> rows);

}  // namespace wc
