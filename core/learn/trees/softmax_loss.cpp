#include "learn/trees/softmax_loss.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace wc::trees {
namespace {

// The exponentials are worked out anew, with each row's largest at 1, once a score may have moved
// this far. Until then none can overflow, and one that underflowed is too small to matter.
constexpr double drift_limit = 200;

// The logarithms of the classes' shares, centred on 0.
std::vector<double> log_shares(std::span<const std::uint8_t> labels, std::size_t classes) {
  std::vector<double> logs(classes);
  for (const std::uint8_t label : labels) ++logs[label];
  double sum = 0;
  for (double& count : logs) sum += count = std::log(count);
  for (double& log : logs) log -= sum / static_cast<double>(classes);
  return logs;
}

}  // namespace

SoftmaxLoss::SoftmaxLoss(std::span<const std::uint8_t> labels, std::size_t classes)
    : labels_(labels.begin(), labels.end()),
      baselines_(log_shares(labels, classes)),
      totals_((labels.size() + 1) / 2),
      gradients_((2 * totals_.size()) + 1) {
  labels_.resize(2 * totals_.size());
  for (const double baseline : baselines_) {
    classes_.push_back({.raw = std::vector(totals_.size(), both(baseline)),
                        .exponentials = std::vector(totals_.size(), both(std::exp(baseline)))});
  }
}

const GradientPair* SoftmaxLoss::gradients(std::size_t score) {
  if (score == 0) begin_round();
  std::array<double, 256> targets{};
  targets[score] = 1;
  const Doubles* total = totals_.data();
  const std::uint8_t* label = labels_.data();
  GradientPair* pair = gradients_.data();
#pragma GCC unroll 4
  for (const Doubles exponentials : classes_[score].exponentials) {
    const Doubles chances = exponentials / *total++;
    store_pairs(chances - Doubles{targets[label[0]], targets[label[1]]}, chances * (1 - chances),
                pair);
    label += 2;
    pair += 2;
  }
  return gradients_.data();
}

void SoftmaxLoss::add(std::size_t score, const Tree& tree) {
  tree.add_to(classes_[score].raw, 0);
  drift_ += tree.longest_step();
  std::array<double, most_leaves> factors;
  std::ranges::transform(tree.steps, factors.begin(), [](double step) { return std::exp(step); });
  const std::uint8_t* leaf = tree.leaf_of_row.data();
#pragma GCC unroll 4
  for (Doubles& exponentials : classes_[score].exponentials) {
    exponentials *= Doubles{factors[leaf[0]], factors[leaf[1]]};
    leaf += 2;
  }
}

void SoftmaxLoss::begin_round() {
  if (drift_ > drift_limit) renew_exponentials();
  std::ranges::fill(totals_, Doubles{});
  for (const Class& one : classes_) {
    const Doubles* exponentials = one.exponentials.data();
#pragma GCC unroll 4
    for (Doubles& total : totals_) total += *exponentials++;
  }
}

void SoftmaxLoss::renew_exponentials() {
  for (std::size_t i = 0; i < totals_.size(); ++i) {
    Doubles highest = classes_.front().raw[i];
    for (const Class& one : classes_) highest = larger(highest, one.raw[i]);
    for (Class& one : classes_) one.exponentials[i] = exponential(one.raw[i] - highest);
  }
  drift_ = 0;
}

}  // namespace wc::trees
