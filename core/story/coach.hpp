#pragma once

// The last chapter's game: spend a budget on a search, and say how good its winner is.
// docs/story.md describes the made-up world.

#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {

// The coins spent on each thing.
struct Spending {
  Index on_settings = 0;
  Index on_rows = 0;
  Index on_retraining = 0;  // 0 or 1.
};

// What those coins buy.
struct Purchase {
  Index settings = 0;
  Index rows = 0;
  Index coins_left = 0;
};
Purchase purchase_of(const Spending& spending);

// One search, setting by setting. The truth is the accuracy on endless new rows.
struct Season {
  Numbers validation;
  Numbers truth;
  Index winner = 0;
  double blind = 0;  // The expected truth of a setting taken at random.
};
Season play_season(const Spending& spending, bool drifts, Seed seed);

// A report against the truth, as a trend. Within 2 points is level.
int report_trend(double report, double truth);

// The mean true score of the winners over many seasons, so that luck plays no part in the verdict.
struct Review {
  double own = 0;
  Spending best_spending;  // Among all ways to spend the whole budget.
  double best = 0;
  bool is_near_best = false;
};
Review review_spending(const Spending& spending, bool drifts);

}  // namespace wc
