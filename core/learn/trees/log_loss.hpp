#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/trees/loss.hpp"

namespace wc::trees {

// The log loss of two classes. A row keeps the odds against its own label, so that a tree costs one
// exp for each leaf and none for each row. The odds have the gradient's sign.
class LogLoss : public Loss {
 public:
  explicit LogLoss(std::span<const std::uint8_t> labels);

  [[nodiscard]] std::vector<double> baselines() const override { return {baseline_}; }
  const GradientPair* gradients(std::size_t /*score*/) override { return gradients_.data(); }
  void add(std::size_t score, const Tree& tree) override;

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
  std::vector<GradientPair> gradients_;

  // Odds would overflow long before raw scores do, so what clamping cuts off is kept here.
  std::vector<double> excess_;
  double drift_ = 0;  // The most that any score has moved since the excess was last taken.
};

}  // namespace wc::trees
