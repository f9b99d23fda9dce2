#pragma once

// Money, in dollars. A bet is a stake on a rise or on a fall of the price, and costs nothing.

#include <span>

#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {

inline constexpr double stake = 1000;

// How many of the bets lie behind each point of a curve: 0, then `steps` equal steps up to all.
Indexes curve_points(Index bets, Index steps);

// The running total at each of the points. A guess above 0 bets on a rise, and any other on a fall.
Numbers running_gain(std::span<const double> guesses, std::span<const double> returns,
                     const Indexes& points);

// The standard deviation of the gain of a coin that bets on each of these returns.
double coin_sigma(std::span<const double> returns);

// The same daily returns, each with its sign drawn by a coin. Nobody can predict this market, and
// its calm and wild years are those of the real one.
Numbers noise_market(const Numbers& prices, Seed seed);

}  // namespace wc
