#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "selection/curse.hpp"
#include "selection/standings.hpp"

namespace wc {

// Strategies for choosing a winner: one_window, refit, two_windows, forward_windows, nested,
// early_stopping, tpe and reverse.

// The k-th setting that a search tried beat all before it on validation.
struct Leader {
  Index k = 0;
  double validation = 0;
  double test = 0;
};
using Leaders = std::vector<Leader>;
Leaders leaders_of(const Pairs& tried);

// The training beyond the search itself. Each strategy reads only what it needs.
struct Experiments {
  ScoreTable earlier;                      // One window before validation.
  ScoreTable refit;                        // The test rows, after training on validation too.
  ScoreTable windows;                      // The forward windows.
  std::vector<ScoreTable> early_stopping;  // Validation and test, for each seed.
  std::vector<Leaders> tpe;                // For each seed.
};

// The scores that a strategy chooses on and is judged on. `plain` are those of one window, and
// forward_windows chooses on the last `windows` of its windows.
Pairs pairs_by(const std::string& strategy, const Pairs& plain, const Experiments& experiments,
               Index windows);

// Each list has one item for each k, or none.
struct StrategyCurve {
  Curve curve;
  std::vector<Spread> spreads;  // Of the test score over the seeds, where the strategy is random.
  Numbers estimates;            // What nested validation expects the test score to be.
};
StrategyCurve choose_by(const std::string& strategy, const Pairs& plain,
                        const Experiments& experiments, Index windows, const Indexes& ks);

// Which gains more over a blind pick: retraining, or the best of some ways of choosing.
enum class Larger : std::uint8_t { retraining, choosing, both, neither };
struct LargerGain {
  double chance = 0;  // A difference smaller than this could be the luck of one test window.
  Larger finding = Larger::neither;
};
// `luck` is the spread of the winner's lead over random deals of the same rows.
LargerGain larger_gain(double retraining, const Numbers& choosing, const Spread& luck);

}  // namespace wc
