#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "learn/trees/binned_data.hpp"
#include "learn/trees/histogram.hpp"
#include "learn/trees/setting.hpp"

namespace wc::trees {

struct Node {
  Sums sums;
  double value = 0;

  // A split's gain is its children's scores minus their parent's.
  [[nodiscard]] double score() const { return -value * sums.gradient(); }
};

struct Split {
  double gain = 0;  // 0 where no split is allowed or worth making.
  Rule rule;
  Node left;
  Node right;
};

// Finds the split of a node with the highest gain. Of equal ones, it finds the first in
// scikit-learn's order.
class Splitter {
 public:
  Splitter(const BinnedData& data, const TreeSetting& setting);

  Split best_split(const Node& node, const Histogram& histogram);

 private:
  // A quad that may hold the best threshold.
  struct Contender {
    std::uint32_t bundle;
    std::uint32_t quad;
    bool missing_left;
    double spread;
  };

  std::span<const Contender> shortlist(const Node& node, const Histogram& histogram);
  [[nodiscard]] Node node_of(const Sums& sums) const;
  [[nodiscard]] Split split_at(const Threshold& threshold, const Sums& side,
                               const Node& node) const;

  std::span<const PlacedBundle> bundles_;
  LeafLimits limits_;
  double l2_;
  std::vector<Contender>
      contenders_;  // Has room for every quad, with the missing values and without.
};

}  // namespace wc::trees
