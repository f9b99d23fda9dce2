#include "learn/trees/binned_data.hpp"

#include <algorithm>

#include "learn/trees/binner.hpp"
#include "stats/require.hpp"

namespace wc {

BinnedData::BinnedData(const Dataset& dataset, const Rows& train, const Rows& scored,
                       const Columns& columns)
    : labels_(train.size()), scored_rows_(scored.size()) {
  std::ranges::transform(train, labels_.begin(), [&](Row row) { return dataset.labels[row]; });
  require(std::ranges::find(labels_, 0) != labels_.end() &&
              std::ranges::find(labels_, 1) != labels_.end(),
          "The training rows must hold both values of the label.");
  require(!columns.empty(), "Training needs at least one input column.");

  for (std::span rest(columns); !rest.empty();) {
    const std::size_t width = std::min(rest.size(), trees::slots);
    add_group(dataset, train, scored, rest.first(width));
    rest = rest.subspan(width);
  }
}

void BinnedData::add_group(const Dataset& dataset, const Rows& train, const Rows& scored,
                           std::span<const Column> columns) {
  const auto first_feature = static_cast<std::uint32_t>(features_.size());
  std::vector<std::vector<std::uint8_t>> train_bins;
  for (const Column column : columns) {
    const auto values = dataset.column(column);
    const trees::Binner binner(values, train);
    auto& bins = train_bins.emplace_back(padded_rows());
    binner.assign(values, train, bins);
    binner.assign(values, scored, std::span(bins).subspan(first_scored_row()));
    trees::Feature& feature = features_.emplace_back(counts_.size(), binner.value_bins(), false,
                                                     trees::BinIndex(bins, binner.value_bins()));
    bins.resize(train.size());
    counts_.resize(feature.first_bin + feature.padded_bins());
    for (const std::uint8_t bin : bins) ++counts_[feature.first_bin + bin];
    feature.has_missing = counts_[feature.first_bin + feature.value_bins] > 0;
  }
  groups_.emplace_back(first_feature, train_bins);
}

}  // namespace wc
