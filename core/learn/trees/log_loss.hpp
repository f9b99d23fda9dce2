#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/trees/lanes.hpp"
#include "learn/trees/tree.hpp"

namespace wc::trees {

// The gradient and hessian of one row, which scikit-learn rounds to single precision.
using Slope = FloatPair;

// The slope of the log loss at each training row. A row keeps the odds against its own label, so
// that a tree costs one exp for each leaf and none for each row. The odds have the gradient's sign.
class LogLoss {
 public:
  explicit LogLoss(std::span<const std::uint8_t> labels);

  // The raw score before any tree.
  [[nodiscard]] double baseline() const { return baseline_; }
  // One for each row, and a spare one.
  [[nodiscard]] const Slope* slopes() const { return slopes_.data(); }
  void add(const Tree& tree);

 private:
  // What a step multiplies the odds by, for each label.
  using Factors = std::array<double, 2>;

  void add_row_by_row(const Tree& tree);
  void scale_odds(const std::uint8_t* leaf, const Factors* factors);

  std::size_t rows_;
  double baseline_;
  Doubles one_ = both(1);  // V8 would build a constant anew in each turn of a loop.
  std::vector<Doubles> odds_;
  std::vector<std::uint8_t> labels_;
  std::vector<Slope> slopes_;

  // Odds would overflow long before raw scores do, so a raw score's excess is kept apart.
  std::vector<double> excess_;
  double drift_ = 0;  // The most that any score has moved since the excess was last taken.
};

}  // namespace wc::trees
