#pragma once

#include <cstdint>

#include "learn/trees/binned_data.hpp"
#include "learn/trees/part.hpp"

namespace wc::trees {

// A bundle's quads in the histogram of some rows, and in the histogram that those rows leave.
// Either may be null.
struct Destination {
  Quad* own;
  Quad* parent;

  void put(std::uint32_t quad, const Quad& sides) const {
    if (own != nullptr) own[quad] = sides;
    if (parent != nullptr) parent[quad] -= sides;
  }
};

// Takes the sums of a bundle's codes out of the scratch, and adds them up into its open sides.
// Returns the sums of code 0, which is on no side.
Sums take_sides(const PlacedBundle& bundle, const Part& part, Destination to);

}  // namespace wc::trees
