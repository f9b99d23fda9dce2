#include "selection/bets.hpp"

#include <cmath>

#include "stats/require.hpp"

namespace wc {

Numbers stakes_of(std::span<const double> guesses) {
  Numbers stakes(guesses.size());
  double mean_so_far = guesses.empty() ? 0 : guesses.front();
  double owed_each_day = 0;
  for (std::size_t day = 0; day < guesses.size(); ++day) {
    stakes[day] = -owed_each_day;
    const std::size_t days_left = guesses.size() - 1 - day;
    if (days_left == 0) break;
    const double stake = guesses[day] - mean_so_far;
    stakes[day] += stake;
    owed_each_day += stake / static_cast<double>(days_left);
    mean_so_far += stake / static_cast<double>(day + 1);
  }
  return stakes;
}

double bets_evidence(std::span<const double> guesses, std::span<const double> labels, double span) {
  require(guesses.size() == labels.size(), "There must be one guess for each label.");
  const Numbers stakes = stakes_of(guesses);
  const double usual = mean(labels);
  double won = 0;
  double squares = 0;
  for (std::size_t day = 0; day < stakes.size(); ++day) {
    const double gain = stakes[day] * (labels[day] - usual);
    won += gain;
    squares += gain * gain;
  }
  return squares > 0 ? won / std::sqrt(span * squares) : 0;
}

}  // namespace wc
