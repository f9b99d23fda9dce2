#pragma once

#include <cstddef>
#include <vector>

#include "learn/lanes.hpp"
#include "learn/trees/tree.hpp"

namespace wc::trees {

// The gradient and hessian of one row, which scikit-learn rounds to single precision.
using GradientPair = FloatPair;

// What boosting minimises on the training rows. A row has one or more raw scores, and a round of
// boosting grows a tree for each: it calls `gradients` and then `add` for one score after another.
class Loss {
 public:
  Loss() = default;
  Loss(const Loss&) = delete;
  Loss& operator=(const Loss&) = delete;
  virtual ~Loss() = default;

  // Each raw score before any tree.
  [[nodiscard]] virtual std::vector<double> baselines() const = 0;
  // Each row's pair at the start of the round, followed by a spare pair. They are valid until
  // `add`.
  virtual const GradientPair* gradients(std::size_t score) = 0;
  virtual void add(std::size_t score, const Tree& tree) = 0;
};

}  // namespace wc::trees
