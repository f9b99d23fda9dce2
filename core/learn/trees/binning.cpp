#include "learn/trees/binning.hpp"

#include <cstdint>
#include <utility>

#include "learn/trees/binner.hpp"
#include "stats/require.hpp"

namespace wc {

Binning::Binning(const Dataset& dataset, Rows train, Rows scored, Columns columns)
    : dataset_(&dataset),
      train_(std::move(train)),
      scored_(std::move(scored)),
      columns_(std::move(columns)),
      data_(dataset, train_, scored_) {
  require(!columns_.empty(), "Training needs at least one input column.");
}

bool Binning::advance() {
  if (is_whole()) return true;
  add_feature(dataset_->column(columns_[data_.indexes.size()]));
  if (!is_whole()) return false;
  bundler_.finish(data_);
  train_ = Rows();
  scored_ = Rows();
  return true;
}

void Binning::add_feature(std::span<const double> column) {
  const trees::Binner binner(column, train_);
  trees::Codes bins(data_.padded_rows());
  binner.assign(column, train_, bins);
  binner.assign(column, scored_, std::span(bins).subspan(data_.first_scored_row()));
  const auto feature = static_cast<std::uint32_t>(data_.indexes.size());
  data_.indexes.emplace_back(bins, binner.value_bins());
  bins.resize(train_.size());
  bundler_.add(trees::bundle_of(feature, std::move(bins), binner.value_bins()), data_);
}

}  // namespace wc
