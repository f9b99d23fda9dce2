#include "story/guessers.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "stats/require.hpp"
#include "story/trend.hpp"

namespace wc {
namespace {

// The mean of a count is the sum, over each number, of the chance that the count exceeds it.
double expected_best_share(Index models, Index questions) {
  double log_chance = -std::numbers::ln2 * questions;
  double at_most = 0;
  double best = 0;
  for (Index right = 0; right < questions; ++right) {
    at_most += std::exp(log_chance);
    best += 1 - std::pow(at_most, models);
    log_chance += std::log((questions - right) / (right + 1.0));
  }
  return best / questions;
}

}  // namespace

Guessers examine_guessers(Index models, Index questions, Seed seed) {
  require(models > 0 && questions > 0, "An exam needs a model and a question.");
  Random random(seed);
  const auto sit_exam = [&] {
    Index right = 0;
    for (Index question = 0; question < questions; ++question) right += random.integers(0, 2);
    return right;
  };
  Guessers guessers;
  for (Index model = 0; model < models; ++model) {
    guessers.first.push_back(sit_exam());
    guessers.second.push_back(sit_exam());
    const double change = static_cast<double>(guessers.second.back()) - guessers.first.back();
    guessers.trends.push_back(trend_of(change, questions / 20.0));
  }
  guessers.winner =
      static_cast<Index>(std::ranges::max_element(guessers.first) - guessers.first.begin());
  guessers.expected_best = expected_best_share(models, questions);
  return guessers;
}

}  // namespace wc
