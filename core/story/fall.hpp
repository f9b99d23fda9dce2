#pragma once

// Why a winner's score falls from validation to test, and whether chance could have done it.

#include <cstdint>
#include <vector>

#include "selection/standings.hpp"

namespace wc {

// Three changes of score, in the metric's own units, that lead from `validation` to `test`.
struct Fall {
  double validation = 0;
  double harder = 0;    // What a blind pick's score changes by too.
  double luck = 0;      // The winner's luck on validation, taken away.
  double unsuited = 0;  // The rest: the test suits other settings than validation did.
  double test = 0;
};
// `blind` is the mean of all candidates. `luck` is how much of the winner's validation score is
// luck.
Fall fall_of(const Pair& winner, const Pair& blind, double luck);

// The same for the average best of k, with luck measured on halvings of the validation blocks.
Fall fall_at(const Pairs& cut, const std::vector<Pairs>& validation_splits, Index k);

// Where the real cut's curve ends, at the last k, against those of the deals.
enum class Among : std::uint8_t { below, within, above };

// One measure of the average winner at each k: on the real cut, and on random deals of its blocks.
struct Deals {
  Numbers real;
  std::vector<Numbers> dealt;
  std::vector<Spread> spreads;  // Of the deals, at each k.
  Spread ends;                  // The last of those.
  Index behind = 0;             // The deals that end below zero.
  Among finding = Among::within;
};
// By how much the winner is better on test than a blind pick.
Deals deal_leads(const Pairs& cut, const std::vector<Pairs>& deals, const Indexes& ks);
// By how much more validation flatters the winner than it does a blind pick.
Deals deal_gaps(const Pairs& cut, const std::vector<Pairs>& deals, const Indexes& ks);

}  // namespace wc
