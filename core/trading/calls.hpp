#pragma once

// Calling a few days up or down: the reader, and a crowd of coins.

#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {

inline constexpr Index called_days = 10;

// The day of the first call. Two rounds of calls follow it before the holdout, and on each of those
// days the price moves, so that every call is right or wrong.
Index first_call_day(const Numbers& prices, Seed seed);

struct Calls {
  Indexes hits;  // 1 for each right call, and 0 for each wrong one.
  Index right = 0;
  Numbers gains;  // Of each call.
  double gain = 0;
};
// A call is 1 for up and -1 for down.
Calls judge_calls(const Numbers& prices, Index first_day, const Numbers& calls);

struct Coins {
  Indexes first;  // Each coin's right calls in the reader's round.
  Indexes second;
  Index star_level = 0;  // A star got this many right at first: 8, or else the most that any got.
  Indexes stars;
  double stars_first = 0;  // Their mean right calls.
  double stars_second = 0;
};
Coins toss_coins(const Numbers& prices, Index first_day, Index count, Seed seed);

}  // namespace wc
