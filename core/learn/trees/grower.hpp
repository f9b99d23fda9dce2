#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/trees/histogram_pool.hpp"
#include "learn/trees/leaf_queue.hpp"
#include "learn/trees/partition.hpp"
#include "learn/trees/splitter.hpp"

namespace wc::trees {

// Grows one tree after another, always splitting the leaf with the highest gain.
class Grower {
 public:
  Grower(const BinnedData& data, const TreeSetting& setting, std::size_t histogram_bytes);

  // The tree is valid until the next call.
  Tree grow(const GradientPair* gradients);

 private:
  struct Leaf {
    Node node;
    int depth = 0;
    Histogram* histogram = nullptr;  // Null unless the leaf may yet be split.
    Split split;
  };

  [[nodiscard]] bool is_full() const;
  [[nodiscard]] bool may_split(const Leaf& leaf) const;
  void split(std::size_t leaf);
  void sum_children(std::size_t smaller, std::size_t larger);
  void consider(std::size_t leaf);
  void limit_histograms();

  TreeSetting setting_;
  LeafLimits limits_;
  Partition partition_;
  Splitter splitter_;
  HistogramPool pool_;
  LeafQueue queue_;
  const GradientPair* gradients_ = nullptr;
  std::vector<Leaf> leaves_;
  std::vector<double> steps_;
};

}  // namespace wc::trees
