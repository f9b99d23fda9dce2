#pragma once

#include <optional>

#include "stats/random.hpp"

namespace wc {

// How far above their mean the best of n scores is expected, where no candidate has any skill and
// the scores are independent and normal with standard deviation sigma. Both are 0 at n = 1.
struct ExpectedBest {
  double formula = 0;  // The lesson's approximation, from extreme value theory.
  double exact = 0;
};
ExpectedBest expected_best(Index n, double sigma);

// The formula's parts, in sigmas, for n of 2 or more. It blends two points of the normal curve.
struct LuckTerms {
  double one_in_n = 0;   // One score in n lies beyond this point,
  double one_in_ne = 0;  // and one in n e beyond this one.
  double gamma = 0;      // The weight of the second: Euler's constant.
  double blend = 0;
};
LuckTerms luck_terms(Index n);

// How much of a lead luck explains, which may be more than all of it. No lead has no share.
std::optional<double> luck_share(double luck, double lead);
// From this share on, a lead is called luck.
inline constexpr double mostly_luck = 0.75;

}  // namespace wc
