#include "learn/trees/booster.hpp"

#include "stats/require.hpp"

namespace wc {
namespace {

TreeSetting checked(const TreeSetting& setting) {
  require(setting.max_leaf_nodes >= 2 && setting.max_leaf_nodes <= int{trees::most_leaves},
          "max_leaf_nodes must be from 2 to 256.");
  require(setting.min_samples_leaf >= 1, "min_samples_leaf must be at least 1.");
  return setting;
}

}  // namespace

Booster::Booster(const BinnedData& data, const TreeSetting& setting, std::size_t histogram_bytes)
    : first_scored_row_(data.first_scored_row()),
      loss_(data.labels),
      grower_(data, checked(setting), histogram_bytes),
      raw_scores_(data.scored_rows, loss_.baseline()) {}

void Booster::add_tree() {
  const trees::Tree tree = grower_.grow(loss_.slopes());
  loss_.add(tree);
  auto leaf = tree.leaf_of_row.subspan(first_scored_row_).begin();

#pragma GCC unroll 4
  for (double& score : raw_scores_) score += tree.steps[*leaf++];
  leaves_ += tree.steps.size();
}

}  // namespace wc
