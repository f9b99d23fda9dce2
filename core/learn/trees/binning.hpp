#pragma once

#include <span>

#include "learn/trees/binned_data.hpp"
#include "learn/trees/bundler.hpp"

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
  [[nodiscard]] bool is_whole() const { return data_.indexes.size() == columns_.size(); }
  void add_feature(std::span<const double> column);

  const Dataset* dataset_;
  Rows train_;
  Rows scored_;
  Columns columns_;
  trees::Bundler bundler_;
  BinnedData data_;
};

}  // namespace wc
