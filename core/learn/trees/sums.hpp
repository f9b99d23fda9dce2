#pragma once

#include <array>
#include <cstdint>

#include "learn/lanes.hpp"

namespace wc::trees {

// What some training rows add up to.
struct Sums {
  Doubles pair{};
  std::uint32_t count = 0;

  [[nodiscard]] double gradient() const { return pair[0]; }
  [[nodiscard]] double hessian() const { return pair[1]; }
  Sums operator+(const Sums& other) const {
    return {.pair = pair + other.pair, .count = count + other.count};
  }
  Sums operator-(const Sums& other) const {
    return {.pair = pair - other.pair, .count = count - other.count};
  }
  void operator+=(const Sums& other) { *this = *this + other; }
  void operator-=(const Sums& other) { *this = *this - other; }
};

// The sums of four sides, laid out so that vector instructions work on several at once.
struct Quad {
  static constexpr std::uint32_t size = 4;

  std::array<Doubles, 2> gradients;
  std::array<Doubles, 2> hessians;
  Counts counts;

  static Quad of(const Sums& a, const Sums& b, const Sums& c, const Sums& d) {
    return {.gradients = {firsts(a.pair, b.pair), firsts(c.pair, d.pair)},
            .hessians = {seconds(a.pair, b.pair), seconds(c.pair, d.pair)},
            .counts = Counts{a.count, b.count, c.count, d.count}};
  }
  Sums operator[](std::uint32_t side) const {
    return {.pair = Doubles{gradients[side / 2][side % 2], hessians[side / 2][side % 2]},
            .count = counts[side]};
  }
  Quad operator+(const Sums& extra) const {
    return {.gradients = {gradients[0] + extra.gradient(), gradients[1] + extra.gradient()},
            .hessians = {hessians[0] + extra.hessian(), hessians[1] + extra.hessian()},
            .counts = counts + extra.count};
  }
  void operator-=(const Quad& other) {
    for (std::size_t half = 0; half < 2; ++half) {
      gradients[half] -= other.gradients[half];
      hessians[half] -= other.hessians[half];
    }
    counts -= other.counts;
  }
};

}  // namespace wc::trees
