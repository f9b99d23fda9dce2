#include "trading/gains.hpp"

#include <array>
#include <cmath>

#include "datasets/returns.hpp"
#include "learn/linear.hpp"
#include "stats/require.hpp"

namespace wc {

Indexes curve_points(Index bets, Index steps) {
  require(steps >= 1, "A curve needs at least one step.");
  Indexes points = range(0, steps + 1);
  for (Index& point : points) point = static_cast<Index>(std::uint64_t{point} * bets / steps);
  return points;
}

Numbers running_gain(std::span<const double> guesses, std::span<const double> returns,
                     const Indexes& points) {
  // A table, since a branch on a guess would be mispredicted half of the time.
  static constexpr std::array stakes{-stake, stake};
  Numbers curve;
  double total = 0;
  for (Index bet = 0; const Index point : points) {
    for (; bet < point; ++bet) total += stakes[guesses[bet] > 0 ? 1 : 0] * returns[bet];
    curve.push_back(total);
  }
  return curve;
}

double coin_sigma(std::span<const double> returns) {
  return stake * std::sqrt(dot(returns, returns));
}

Numbers noise_market(const Numbers& prices, Seed seed) {
  Random random(seed);
  const Numbers returns = returns_over(prices, 1);
  Numbers noise{prices.front()};
  for (const double move : returns) {
    noise.push_back(noise.back() * (random.random() < 0.5 ? 1 + move : 1 - move));
  }
  return noise;
}

}  // namespace wc
