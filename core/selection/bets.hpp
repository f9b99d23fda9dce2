#pragma once

// Skill is judged by bets that are fixed before each day.
//
// A score such as AUC ranks each day against later days too. That flatters an input that wanders,
// such as the price itself: in any stretch of a random walk, the highest prices were followed by
// falls, but nobody could have known at the time that they were the highest.

#include <span>

#include "stats/summary.hpp"

namespace wc {

// A difference counts once it is this many standard errors.
inline constexpr double clear_errors = 2;

// Each day's stake is its guess minus the mean of the guesses before it. Every stake is also bet
// the other way, spread evenly over the days that remain. So the stakes depend only on the past and
// add up to zero, and a market that simply rises pays nothing.
Numbers stakes_of(std::span<const double> guesses);

// What those stakes win on the labels, in standard errors, where every `span` days are one fresh
// toss. It is 0 where the guesses or the labels never vary.
double bets_evidence(std::span<const double> guesses, std::span<const double> labels, double span);

inline bool shows_skill(double evidence) { return evidence > clear_errors; }

}  // namespace wc
