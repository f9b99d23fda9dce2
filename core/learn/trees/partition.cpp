#include "learn/trees/partition.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "learn/trees/bit_planes.hpp"

namespace wc::trees {

Partition::Partition(const BinnedData& data, std::size_t max_leaves)
    : data_(&data),
      blocks_(data.padded_rows() / rows_per_block),
      sets_(max_leaves * blocks_),
      no_rows_(blocks_),
      lister_(data.train_rows),
      leaf_of_row_(data.padded_rows() / sizeof(Bytes)) {}

RowSet& Partition::add_leaf() {
  Words* blocks = &sets_[leaves_.size() * blocks_];
  std::memset(blocks, 0, blocks_ * sizeof(Words));
  return leaves_.emplace_back(blocks, 0, blocks_);
}

void Partition::reset() {
  leaves_.clear();
  Words* all = add_leaf().blocks;
  std::memset(all, 0xff, blocks_ * sizeof(Words));
  for (std::size_t row = data_->train_rows; row < data_->first_scored_row(); ++row) {
    all[row / rows_per_block][row / rows_per_word % 2] ^= std::uint64_t{1} << (row % rows_per_word);
  }
}

void Partition::split(std::size_t leaf, const Rule& rule, bool left_side) {
  RowSet& moved = add_leaf();
  data_->indexes[rule.feature].move_rows(rule, left_side, leaves_[leaf], moved);
}

// Finds the leaves' numbers one bit at a time. The top bit is set for the rows in the upper half of
// the leaves. Each of those leaves is then merged into one of the lower half, for the next bit.
std::span<const std::uint8_t> Partition::finish() {
  std::array<const Words*, 8> planes{};
  planes.fill(no_rows_.data());
  for (std::size_t half = std::bit_ceil(leaves_.size()) / 2; half > 0; half /= 2) {
    Words* upper = leaves_[half].blocks;
    for (; leaves_.size() > half + 1; leaves_.pop_back()) {
      const RowSet from = leaves_.back();
      RowSet& onto = leaves_[leaves_.size() - 1 - half];
      onto.first = std::min(onto.first, from.first);
      onto.end = std::max(onto.end, from.end);
      Words* lower = onto.blocks;
#pragma GCC unroll 4
      for (std::size_t i = from.first; i < from.end; ++i) {
        const Words rows = from.blocks[i];
        upper[i] |= rows;
        lower[i] |= rows;
      }
    }
    leaves_.pop_back();
    planes[std::countr_zero(half)] = upper;
  }
  planes_to_bytes(planes, leaf_of_row_);
  return {reinterpret_cast<const std::uint8_t*>(leaf_of_row_.data()), data_->padded_rows()};
}

}  // namespace wc::trees
