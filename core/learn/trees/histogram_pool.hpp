#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "learn/trees/histogram.hpp"

namespace wc::trees {

// Reuses histograms. The last given back is the next taken, since it is still in the cache.
class HistogramPool {
 public:
  HistogramPool(const BinnedData& data, const LeafLimits& limits, std::size_t budget_bytes)
      : layout_(data, limits), budget_(budget_bytes / layout_.bytes()) {}

  [[nodiscard]] std::size_t in_use() const { return owned_.size() - idle_.size(); }
  [[nodiscard]] std::size_t budget() const { return budget_; }

  Histogram* take() {
    if (idle_.empty()) return owned_.emplace_back(std::make_unique<Histogram>(layout_)).get();
    Histogram* histogram = idle_.back();
    idle_.pop_back();
    return histogram;
  }

  void give_back(Histogram*& histogram) {
    if (histogram != nullptr) idle_.push_back(std::exchange(histogram, nullptr));
  }

 private:
  Histogram::Layout layout_;
  std::size_t budget_;
  std::vector<std::unique_ptr<Histogram>> owned_;
  std::vector<Histogram*> idle_;
};

}  // namespace wc::trees
