#pragma once

// The best of many traders: what luck predicts for it, and what becomes of it on the holdout.

#include "selection/luck.hpp"
#include "trading/traders.hpp"

namespace wc {

struct BestTrader {
  Index trader = 0;
  double gain = 0;
  double mean = 0;  // The mean and sigma are those of the whole field.
  double sigma = 0;
  LuckTerms terms;
  double by_luck = 0;           // The lesson's formula.
  std::optional<double> share;  // Of the lead over the mean that luck explains, if there is a lead.
};
// The best of the first n of the field, where n is 2 or more.
BestTrader best_trader(const Numbers& gains, Index n);

// The mean gain, prediction and bell of several markets with the same n.
BestTrader average_best(const std::vector<BestTrader>& markets);

// How some traders did on the holdout, on average.
struct Sequel {
  double promised = 0;  // What their pace on the folds would have made there.
  double made = 0;
  double field = 0;  // What the average trader made.
};
Sequel sequel_of(const Trades& folds, const Trades& holdout, const Indexes& traders);

}  // namespace wc
