#pragma once

#include <cstdint>

#include "learn/trees/lanes.hpp"

namespace wc::trees {

// What some training rows add up to.
struct Sums {
  Doubles slope{};
  std::uint32_t count = 0;

  [[nodiscard]] double gradient() const { return slope[0]; }
  [[nodiscard]] double hessian() const { return slope[1]; }
  Sums operator+(const Sums& other) const {
    return {.slope = slope + other.slope, .count = count + other.count};
  }
  Sums operator-(const Sums& other) const {
    return {.slope = slope - other.slope, .count = count - other.count};
  }
};

}  // namespace wc::trees
