#pragma once

#include <cstdint>
#include <vector>

#include "learn/trees/binned_data.hpp"

namespace wc {

// Makes BinnedData one column at a time, so that no step holds up a page. The data set must last
// until the final step.
class Binning {
 public:
  Binning(const Dataset& dataset, Rows train, Rows scored, Columns columns);

  // Takes a step, if one is left, and says whether the data is whole.
  bool advance();
  [[nodiscard]] const BinnedData& data() const { return data_; }

 private:
  [[nodiscard]] bool is_whole() const { return data_.features.size() == columns_.size(); }
  void add_feature(std::span<const double> column);

  const Dataset* dataset_;
  Rows train_;
  Rows scored_;
  Columns columns_;
  std::vector<std::vector<std::uint8_t>> ungrouped_;  // The last features' training bins.
  BinnedData data_;
};

}  // namespace wc
