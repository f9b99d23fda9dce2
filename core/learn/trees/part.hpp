#pragma once

#include <cstdint>

#include "learn/trees/sums.hpp"

namespace wc::trees {

// Some of a bundle's quads.
struct QuadRange {
  std::uint32_t first = 0;
  std::uint32_t end = 0;

  [[nodiscard]] bool empty() const { return first == end; }
};

// What a leaf's histogram knows of one bundle, beside its sides.
struct Part {
  // A threshold that leaves too little on one side of a leaf does so in the leaf's descendants too.
  // So the quads outside this range are closed: their sums are no longer kept or searched.
  QuadRange open;
  // In a bundle of one feature, these quads cover all the levels above 0 that hold any row.
  QuadRange filled;
  Sums missing;
};

}  // namespace wc::trees
