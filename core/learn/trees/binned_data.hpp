#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>
#include <vector>

#include "learn/dataset.hpp"
#include "learn/trees/bin_index.hpp"
#include "learn/trees/packed_rows.hpp"
#include "learn/trees/sparse_rows.hpp"
#include "learn/trees/sums.hpp"
#include "learn/trees/targets.hpp"

namespace wc {
namespace trees {

// A bundle, and where its sums are kept.
struct PlacedBundle : Bundle {
  std::uint32_t first_place;  // Of its codes, in the scratch.
  std::uint32_t first_quad;   // Of its thresholds, in a histogram.

  [[nodiscard]] std::uint32_t quads() const {
    return (thresholds.size() + Quad::size - 1) / Quad::size;
  }
};

// Neighbouring bundles that are summed in one pass over the rows.
struct Group {
  std::variant<PackedRows, SparseRows> rows;
  std::size_t first_bundle;
  std::size_t end_bundle;
};

inline std::size_t in_whole_blocks(std::size_t rows) {
  return (rows + rows_per_block - 1) / rows_per_block * rows_per_block;
}

}  // namespace trees

// Made once, by Binning, and shared by every setting of a search.
// Rows are renumbered: training rows from 0, scored rows from the next whole block.
struct BinnedData {
  BinnedData(const Dataset& data, const Rows& train, const Rows& scored)
      : targets(data, train), train_rows(train.size()), scored_rows(scored.size()) {}

  trees::Targets targets;
  std::size_t train_rows;
  std::size_t scored_rows;
  std::vector<trees::BinIndex> indexes;  // One for each feature.
  std::vector<trees::PlacedBundle> bundles;
  std::vector<trees::Group> groups;
  std::vector<Counts> counts;  // Of all the training rows, for each quad of a histogram.

  [[nodiscard]] std::size_t first_scored_row() const { return trees::in_whole_blocks(train_rows); }
  [[nodiscard]] std::size_t padded_rows() const {
    return first_scored_row() + trees::in_whole_blocks(scored_rows);
  }
};

}  // namespace wc
