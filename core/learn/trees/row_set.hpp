#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/dataset.hpp"
#include "learn/trees/lanes.hpp"

namespace wc::trees {

// One bit for each row, in blocks of two words.
using RowSet = std::span<Words>;
inline constexpr Row rows_per_word = 64;
inline constexpr Row rows_per_block = 2 * rows_per_word;

// Turns sets into ascending lists.
class RowLister {
 public:
  // Only this many rows at the start of a set are listed; the rest of their block must be empty.
  explicit RowLister(std::size_t rows);

  // Ends with the number of rows, which stops a loop that reads ahead. Valid until the next call.
  std::span<const Row> list(RowSet set);

 private:
  Row rows_;
  std::vector<std::uint32_t> occupied_;  // The words that hold any row.
  Rows listed_;
};

}  // namespace wc::trees
