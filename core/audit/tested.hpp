#pragma once

#include <optional>

#include "selection/curse.hpp"
#include "selection/standings.hpp"

namespace wc {

// What a log's test scores show.
struct Tested {
  // The standings among the tested trials. There are none unless the winner and one other trial
  // were tested. Their indexes count all trials.
  std::optional<Standings> standings;
  // With standings, the curve is of the tested trials. Without, it is of all trials, and each
  // validation score stands in for the test score.
  Curve curve;
};

// `trials.test` is NaN where a trial was not tested, or empty. `ks` must rise. The curve has a
// point for each k below its number of trials, and a last point for all of them.
Tested audit_tests(const Pairs& trials, Index winner, const Indexes& ks);

}  // namespace wc
