#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "learn/trees/binned_data.hpp"
#include "learn/trees/grower.hpp"
#include "learn/trees/loss.hpp"
#include "learn/trees/setting.hpp"

namespace wc {

// Gradient-boosted trees, on the loss that suits the label. The data must outlive the booster.
class Booster {
 public:
  // Leaves beyond this much memory keep no histogram, and are summed again if they are split.
  static constexpr std::size_t default_histogram_bytes = std::size_t{128} << 20U;

  Booster(const BinnedData& data, const TreeSetting& setting,
          std::size_t histogram_bytes = default_histogram_bytes);

  // Grows one tree, or with three or more classes one for each.
  void add_round();
  // The raw scores of the scored rows, in their given order, as learn/prediction.hpp describes
  // them. They are valid until the next round.
  [[nodiscard]] std::span<const double> raw_scores() const;
  // The number of leaves in all the trees so far.
  [[nodiscard]] std::size_t leaves() const { return leaves_; }

 private:
  const BinnedData* data_;
  trees::Grower grower_;
  std::unique_ptr<trees::Loss> loss_;
  std::vector<std::vector<Doubles>> scores_;  // By score of the loss, and then by scored row.
  mutable std::vector<double> raw_scores_;    // Laid out when asked for.
  std::size_t leaves_ = 0;
};

}  // namespace wc
