#pragma once

#include <cstddef>
#include <vector>

#include "learn/trees/binned_data.hpp"

namespace wc::trees {

// Puts features into bundles, and bundles into groups, so that a row takes few additions.
// It holds the codes of only a few bundles at a time.
class Bundler {
 public:
  void add(CodedBundle feature, BinnedData& data);
  void finish(BinnedData& data);

 private:
  void place(CodedBundle bundle, BinnedData& data);
  void pack(CodedBundle bundle, BinnedData& data);
  void group_sparse(BinnedData& data);

  std::vector<CodedBundle> growing_;  // These may take more features.
  std::vector<CodedBundle> packed_;   // These and the next wait for their groups to fill.
  std::vector<CodedBundle> sparse_;
  std::size_t sparse_places_ = 0;
};

}  // namespace wc::trees
