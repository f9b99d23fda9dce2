#pragma once

// A day on which the market was closed is easy to predict, and that would pass for skill.

#include "learn/dataset.hpp"
#include "stats/summary.hpp"

namespace wc {

// The places of the prices that were not filled in. A price counts as filled in if it repeats the
// one before and more than one price in twenty does so, or if its weekday's prices lie on the line
// between their neighbours.
Rows traded_days(const Numbers& prices);

// The rows of a daily table to keep. Up to three weekdays are left out if the label, which is 0 or
// 1, never varies on them.
Rows open_days(const Numbers& labels);

}  // namespace wc
