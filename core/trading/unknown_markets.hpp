#pragma once

// Three simulated markets, of which one or two have a signal: today's return leans the way of
// yesterday's. Each has been searched by another number of traders.

#include <cstdint>

#include "trading/traders.hpp"

namespace wc {

// A winner has skill where there is a signal and yesterday is one of its inputs.
enum class MarketTruth : std::uint8_t { noise, missed, skill };

struct UnknownMarket {
  MarketTruth truth = MarketTruth::noise;
  Trades folds;
  Index winner = 0;
  double gain = 0;  // The winner's, as is the holdout's gain.
  // The formula's best of that many, with the mean and sigma of bets by a coin. The traders' own
  // would hold their skill too.
  double by_luck = 0;
  Trades holdout;
  double holdout_gain = 0;
  double bar = 0;  // Two sigmas of bets by a coin on the holdout. A gain above it is confirmed.
  bool is_confirmed = false;
};

std::vector<UnknownMarket> deal_markets(Seed seed, Index steps);

}  // namespace wc
