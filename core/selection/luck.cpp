#include "selection/luck.hpp"

#include <cmath>
#include <numbers>

#include "stats/normal.hpp"
#include "stats/require.hpp"

namespace wc {
namespace {

// The maximum's density is smooth and dies fast, so equal steps integrate it to full precision.
double exact_maximum(double n) {
  constexpr int steps_a_unit = 32;
  double sum = 0;
  for (int step = -7 * steps_a_unit; step <= 11 * steps_a_unit; ++step) {
    const double x = static_cast<double>(step) / steps_a_unit;
    sum += x * normal_density(x) * std::exp((n - 1) * std::log1p(-normal_cdf(-x)));
  }
  return n * sum / steps_a_unit;
}

}  // namespace

LuckTerms luck_terms(Index n) {
  using std::numbers::e;
  using std::numbers::egamma;
  // The lower tail keeps its digits where 1 - 1/n would round.
  const double one_in_n = -normal_quantile(1.0 / n);
  const double one_in_ne = -normal_quantile(1 / (n * e));
  return {.one_in_n = one_in_n,
          .one_in_ne = one_in_ne,
          .gamma = egamma,
          .blend = (1 - egamma) * one_in_n + egamma * one_in_ne};
}

ExpectedBest expected_best(Index n, double sigma) {
  require(n >= 1, "The best of n needs n to be 1 or more.");
  require(sigma >= 0 && std::isfinite(sigma), "sigma must be a finite number, 0 or more.");
  if (n == 1) return {};
  return {.formula = sigma * luck_terms(n).blend, .exact = sigma * exact_maximum(n)};
}

std::optional<double> luck_share(double luck, double lead) {
  if (lead > 0) return luck / lead;
  return std::nullopt;
}

}  // namespace wc
