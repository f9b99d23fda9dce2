#pragma once

// Three simulated markets, of which one or two have a signal: today's return leans the way of
// yesterday's. Each has been searched by another number of traders.

#include <cstdint>

#include "trading/best_trader.hpp"

namespace wc {

// A winner has skill where there is a signal and yesterday is one of its inputs.
enum class MarketTruth : std::uint8_t { noise, missed, skill };

struct UnknownMarket {
  MarketTruth truth = MarketTruth::noise;
  Trades folds;
  BestTrader winner;
  Trades holdout;
  double evidence = 0;  // Of the winner's guesses on the holdout: see bets_evidence.
  bool is_confirmed = false;
};

std::vector<UnknownMarket> deal_markets(Seed seed, Index steps);

}  // namespace wc
