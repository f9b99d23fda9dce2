#include "learn/trees/grower.hpp"

#include <algorithm>
#include <limits>

namespace wc::trees {

Grower::Grower(const BinnedData& data, const TreeSetting& setting, std::size_t histogram_bytes)
    : setting_(setting),
      limits_(setting),
      partition_(data, setting.max_leaf_nodes),
      splitter_(data, setting),
      pool_(data, limits_, histogram_bytes) {}

Tree Grower::grow(const GradientPair* gradients) {
  gradients_ = gradients;
  partition_.reset();
  queue_.clear();
  leaves_.clear();
  Leaf& root = leaves_.emplace_back();
  root.histogram = pool_.take();
  root.node.sums = root.histogram->sum_all_rows(gradients);
  consider(0);
  while (!queue_.empty() && !is_full()) {
    limit_histograms();
    split(queue_.pop());
  }

  steps_.clear();
  for (Leaf& leaf : leaves_) {
    steps_.push_back(leaf.node.value * setting_.learning_rate);
    pool_.give_back(leaf.histogram);
  }
  return {.leaf_of_row = partition_.finish(), .steps = steps_};
}

bool Grower::is_full() const { return std::ssize(leaves_) == setting_.max_leaf_nodes; }

bool Grower::may_split(const Leaf& leaf) const {
  return !is_full() && leaf.depth != setting_.max_depth && limits_.allow_split(leaf.node.sums);
}

// The larger child takes over the parent's number and histogram, minus the smaller child's rows.
void Grower::split(std::size_t leaf) {
  const std::size_t sibling = leaves_.size();
  Leaf& smaller = leaves_.emplace_back();
  Leaf& larger = leaves_[leaf];
  const Split& split = larger.split;
  const bool left_is_smaller = split.left.sums.count < split.right.sums.count;
  partition_.split(leaf, split.rule, left_is_smaller);
  smaller.node = left_is_smaller ? split.left : split.right;
  larger.node = left_is_smaller ? split.right : split.left;
  smaller.depth = ++larger.depth;
  if (may_split(smaller) || may_split(larger)) sum_children(sibling, leaf);
  consider(left_is_smaller ? sibling : leaf);
  consider(left_is_smaller ? leaf : sibling);
}

void Grower::sum_children(std::size_t smaller, std::size_t larger) {
  Histogram*& own = leaves_[smaller].histogram;
  Histogram*& parent = leaves_[larger].histogram;
  if (may_split(leaves_[smaller])) own = pool_.take();
  const std::span rows = partition_.train_rows(smaller);
  if (parent != nullptr) {
    parent->split_off(gradients_, rows, own);
    return;
  }
  if (own != nullptr) own->sum_rows(gradients_, rows);
  parent = pool_.take();
  parent->sum_rows(gradients_, partition_.train_rows(larger));
}

void Grower::consider(std::size_t leaf) {
  Leaf& candidate = leaves_[leaf];
  candidate.split = {};
  if (may_split(candidate)) {
    candidate.histogram->close_thresholds(candidate.node.sums);
    candidate.split = splitter_.best_split(candidate.node, *candidate.histogram);
  }
  if (candidate.split.gain > 0) {
    queue_.push(leaf, candidate.split.gain);
  } else {
    pool_.give_back(candidate.histogram);
  }
}

// Only as many leaves can be split as the tree has room for. With fewer histograms, more of them
// stay in the cache.
void Grower::limit_histograms() {
  const std::size_t room = setting_.max_leaf_nodes - leaves_.size();
  while (pool_.in_use() > std::min(room, pool_.budget())) {
    const auto weakest = std::ranges::min_element(leaves_, {}, [](const Leaf& leaf) {
      return leaf.histogram != nullptr ? leaf.split.gain : std::numeric_limits<double>::infinity();
    });
    pool_.give_back(weakest->histogram);
  }
}

}  // namespace wc::trees
