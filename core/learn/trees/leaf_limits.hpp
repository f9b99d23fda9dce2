#pragma once

#include <cstdint>

#include "learn/trees/setting.hpp"
#include "learn/trees/sums.hpp"

namespace wc::trees {

// The least that a leaf must hold.
struct LeafLimits {
  explicit LeafLimits(const TreeSetting& setting)
      : rows(static_cast<std::uint32_t>(setting.min_samples_leaf)) {}

  static constexpr double hessian = 1e-3;
  std::uint32_t rows;

  [[nodiscard]] bool allow(const Sums& leaf) const {
    return leaf.count >= rows && leaf.hessian() >= hessian;
  }
  [[nodiscard]] bool allow_split(const Sums& leaf) const {
    return leaf.count >= 2 * rows && leaf.hessian() >= 2 * hessian;
  }
};

}  // namespace wc::trees
