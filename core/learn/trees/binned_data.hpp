#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/dataset.hpp"
#include "learn/trees/bin_index.hpp"
#include "learn/trees/feature_group.hpp"

namespace wc {
namespace trees {

struct Feature {
  std::uint32_t first_bin;   // In a histogram.
  std::uint32_t value_bins;  // The bin after these holds the missing values.
  bool has_missing;          // Among the training rows.
  BinIndex index;

  // With the missing bin, and rounded up to whole vectors of counts.
  [[nodiscard]] std::uint32_t padded_bins() const { return (value_bins + 4) / 4 * 4; }
};

}  // namespace trees

// Built once and shared by every setting of a search. Keeps no reference to its arguments.
// Rows are renumbered: training rows from 0, scored rows from the next whole block.
class BinnedData {
 public:
  BinnedData(const Dataset& dataset, const Rows& train, const Rows& scored, const Columns& columns);

  [[nodiscard]] std::size_t train_rows() const { return labels_.size(); }
  [[nodiscard]] std::size_t scored_rows() const { return scored_rows_; }
  [[nodiscard]] std::size_t first_scored_row() const { return in_whole_blocks(train_rows()); }
  [[nodiscard]] std::size_t padded_rows() const {
    return first_scored_row() + in_whole_blocks(scored_rows_);
  }
  [[nodiscard]] std::span<const std::uint8_t> labels() const { return labels_; }
  [[nodiscard]] std::span<const trees::Feature> features() const { return features_; }
  [[nodiscard]] std::span<const trees::FeatureGroup> groups() const { return groups_; }
  // Of the training rows, in each bin of a histogram.
  [[nodiscard]] std::span<const std::uint32_t> counts() const { return counts_; }

 private:
  static std::size_t in_whole_blocks(std::size_t rows) {
    return (rows + trees::rows_per_block - 1) / trees::rows_per_block * trees::rows_per_block;
  }
  void add_group(const Dataset& dataset, const Rows& train, const Rows& scored,
                 std::span<const Column> columns);

  std::vector<std::uint8_t> labels_;
  std::size_t scored_rows_;
  std::vector<trees::Feature> features_;
  std::vector<trees::FeatureGroup> groups_;
  std::vector<std::uint32_t> counts_;
};

}  // namespace wc
