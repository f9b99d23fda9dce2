#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/trees/binned_data.hpp"

namespace wc::trees {

// Which rows, training and scored, are in which leaf of the growing tree.
class Partition {
 public:
  Partition(const BinnedData& data, std::size_t max_leaves);

  // Puts every row in leaf 0.
  void reset();
  // Moves one side of `leaf` to a new leaf, which takes the next number.
  void split(std::size_t leaf, const Rule& rule, bool left_side);
  // The leaf's training rows, in the form of RowLister::list.
  std::span<const Row> train_rows(std::size_t leaf) { return lister_.list(leaves_[leaf]); }
  // The leaf of each of the data's padded rows, valid until the next call. Overwrites the leaves.
  std::span<const std::uint8_t> finish();

 private:
  RowSet& add_leaf();

  const BinnedData* data_;
  std::size_t blocks_;
  std::vector<Words> sets_;
  std::vector<RowSet> leaves_;
  std::vector<Words> no_rows_;
  RowLister lister_;
  std::vector<Bytes> leaf_of_row_;
};

}  // namespace wc::trees
