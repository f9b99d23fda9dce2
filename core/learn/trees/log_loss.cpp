#include "learn/trees/log_loss.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace wc::trees {
namespace {

// Beyond a raw score of 104, gradients no longer change in single precision. Scores are clamped to
// the first limit whenever they may have moved by the second, so a clamped score stays beyond 104
// and its odds never overflow.
constexpr double score_limit = 220;
constexpr double drift_limit = 100;

double log_odds(std::span<const std::uint8_t> labels) {
  const double mean =
      static_cast<double>(std::ranges::count(labels, 1)) / static_cast<double>(labels.size());
  return std::log(mean / (1 - mean));
}

std::array<double, 2> factors_for(double step) { return {std::exp(step), std::exp(-step)}; }

}  // namespace

LogLoss::LogLoss(std::span<const std::uint8_t> labels)
    : rows_(labels.size()),
      baseline_(log_odds(labels)),
      odds_((rows_ + 1) / 2),
      labels_(2 * odds_.size()),
      gradients_((2 * odds_.size()) + 1),
      excess_(rows_) {
  std::ranges::copy(labels, labels_.begin());
  for (std::size_t row = 0; row < rows_; ++row) odds_[row / 2][row % 2] = 1 - (2 * labels[row]);
  const Factors factors = factors_for(baseline_);
  scale_odds(std::vector<std::uint8_t>(labels_.size()).data(), &factors);
}

void LogLoss::add(std::size_t /*score*/, const Tree& tree) {
  std::array<Factors, most_leaves> factors;
  for (std::size_t leaf = 0; leaf < tree.steps.size(); ++leaf) {
    factors[leaf] = factors_for(tree.steps[leaf]);
  }
  drift_ += tree.longest_step();
  if (drift_ > drift_limit) {
    add_row_by_row(tree);
    factors.fill({1, 1});
  }
  scale_odds(tree.leaf_of_row.data(), factors.data());
}

// Two rows at a time.
void LogLoss::scale_odds(const std::uint8_t* leaf, const Factors* factors) {
  const Doubles one = one_;
  const std::uint8_t* label = labels_.data();
  GradientPair* pair = gradients_.data();
#pragma GCC unroll 4
  for (Doubles& stored : odds_) {
    const Doubles odds = stored *= Doubles{factors[leaf[0]][label[0]], factors[leaf[1]][label[1]]};
    const Doubles chances = one / (one + magnitude(odds));
    const Doubles gradients = odds * chances;
    store_pairs(gradients, magnitude(gradients) * chances, pair);
    pair += 2;
    leaf += 2;
    label += 2;
  }
}

void LogLoss::add_row_by_row(const Tree& tree) {
  for (std::size_t row = 0; row < rows_; ++row) {
    const double sign = 1 - (2 * labels_[row]);
    const double before = sign * std::log(sign * odds_[row / 2][row % 2]);
    const double raw = excess_[row] + before + tree.steps[tree.leaf_of_row[row]];
    const double held = std::clamp(raw, -score_limit, score_limit);
    excess_[row] = raw - held;
    odds_[row / 2][row % 2] = sign * std::exp(sign * held);
  }
  drift_ = 0;
}

}  // namespace wc::trees
