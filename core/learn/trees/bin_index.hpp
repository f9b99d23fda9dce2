#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/trees/row_set.hpp"

namespace wc::trees {

// Sends a row left if its bin is at most `bin`.
struct Rule {
  std::uint32_t feature = 0;
  std::uint32_t bin = 0;
  bool missing_left = false;
};

// Applies any rule on one feature to 128 rows at a time. A bin is read as two hexadecimal digits.
// For each digit and value, a bit set holds the rows whose digit is at most that value. That takes
// 32 sets, where one for each bin would take 256.
class BinIndex {
 public:
  // `bins` fills whole blocks.
  BinIndex(std::span<const std::uint8_t> bins, std::uint32_t missing_bin);

  // Moves the rows on one side of the rule out of `from`, into the empty `to`.
  void move_rows(const Rule& rule, bool left_side, RowSet& from, RowSet& to) const;

 private:
  std::size_t blocks_;
  std::vector<Words> sets_;
};

}  // namespace wc::trees
