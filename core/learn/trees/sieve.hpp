#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>

#include "learn/trees/leaf_limits.hpp"

namespace wc::trees {

// Passes only the thresholds that may be a node's best, by a formula that is quicker than
// scikit-learn's but rounds differently.
//
// A side's weight is its hessian plus a penalty, and a threshold's score is gradient² / weight,
// summed over both sides. With G and W for both sides together, and g and w for one of them,
// score = G² / W + W * spread, where spread = (g - w G / W)² / (w (W - w)).
// The sieve keeps a bar just below the highest spread that it has met.
class Sieve {
 public:
  Sieve(const Sums& total, const LeafLimits& limits, double penalty, double score_to_beat)
      : total_(total),
        limits_(limits),
        penalty_(both(penalty)),
        weight_(total.hessian() + (2 * penalty_)),
        mean_(total.gradient() / weight_),
        bar_(just_below((score_to_beat / weight_) - (mean_ * mean_))) {}

  [[nodiscard]] bool passes(double spread) const { return spread > bar_[0]; }

  // Whether any of four sides passes, even one that the limits forbid. This needs no division.
  [[nodiscard]] bool passes(const Quad& sides) const {
    const auto half_passes = [&](std::size_t half) {
      const auto [numerator, denominator] = spreads(sides, half);
      return std::bit_cast<Words>(numerator > bar_ * denominator);
    };
    return !is_zero(half_passes(0) | half_passes(1));
  }

  // Returns the highest spread of the sides that the limits allow, and raises the bar to it.
  double raise_to(const Quad& sides) {
    const auto has_rows =
        (sides.counts >= limits_.rows) & (sides.counts <= total_.count - limits_.rows);
    const auto allowed_spreads = [&](std::size_t half, auto half_has_rows) {
      const auto [numerator, denominator] = spreads(sides, half);
      const Doubles hessians = sides.hessians[half];
      const auto has_hessian =
          (hessians >= LeafLimits::hessian) & (total_.hessian() - hessians >= LeafLimits::hessian);
      const Words allowed = std::bit_cast<Words>(half_has_rows) & std::bit_cast<Words>(has_hessian);
      return allowed != 0 ? numerator / denominator : both(-HUGE_VAL);
    };
    const Doubles two =
        larger(allowed_spreads(0, __builtin_shufflevector(has_rows, has_rows, 0, 0, 1, 1)),
               allowed_spreads(1, __builtin_shufflevector(has_rows, has_rows, 2, 2, 3, 3)));
    const Doubles highest = larger(firsts(two, two), seconds(two, two));
    bar_ = larger(bar_, just_below(highest));
    return highest[0];
  }

 private:
  // More than the two formulas' scores can differ by, which is 1e-16 of a score times the largest
  // ratio of two weights.
  static constexpr double slack = 1e-6;

  [[nodiscard]] Doubles just_below(Doubles spread) const {
    return (spread * (1 - slack)) - (slack * mean_ * mean_);
  }

  // The spreads of two sides, as numerators and denominators.
  [[nodiscard]] std::array<Doubles, 2> spreads(const Quad& sides, std::size_t half) const {
    const Doubles weights = sides.hessians[half] + penalty_;
    const Doubles surplus = sides.gradients[half] - (weights * mean_);
    return {surplus * surplus, weights * (weight_ - weights)};
  }

  Sums total_;
  LeafLimits limits_;
  Doubles penalty_;
  Doubles weight_;
  Doubles mean_;
  Doubles bar_;
};

}  // namespace wc::trees
