#pragma once

#include <vector>

#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {

// A made-up sport in which the truth is known. A result is the runner's skill plus the wind in her
// lane, both normal, in metres ahead of the average runner. The best at the tryout is signed.
struct Sport {
  Index runners = 0;
  double skill = 0;  // The standard deviation from runner to runner.
  double wind = 0;   // The same from lane to lane, drawn afresh for each race.
  // From 0 to 1: how hilly the course is after the tryout. The muscle that is fast on the flat is
  // dead weight on a hill, so at 0.5 skill counts for nothing, and at 1 it is reversed.
  double hills = 0;
};

// One tryout and the race after it, runner by runner.
struct Tryout {
  Numbers skill;
  Numbers first;
  Numbers second;
  Index winner = 0;
  std::vector<int> trends;  // From the first lead to the second, where 2 m either way is level.
};
Tryout hold_tryout(const Sport& sport, Seed seed);

// The winners of many tryouts. The first of them is hold_tryout's.
struct Signings {
  Numbers first;
  Numbers second;
  Numbers seasons;   // Each one's lead over so many later races that the wind evens out.
  Index worse = 0;   // How many did worse in the second race than in the first.
  Index behind = 0;  // How many end the season behind the average runner.
  // Means over the winners.
  double lead = 0;
  double skill = 0;
  double next = 0;
  double season = 0;
};
Signings hold_tryouts(const Sport& sport, Index tryouts, Seed seed);

}  // namespace wc
