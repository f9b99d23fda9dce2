// Both ways of listing a word write more rows than it holds, which is cheaper than a branch for
// each. The next word overwrites the surplus.
#include "learn/trees/row_set.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace wc::trees {
namespace {

using FourRows = Row __attribute__((vector_size(16)));
constexpr int few = 4;

// For each byte, the places of its set bits.
constexpr auto set_bits = [] {
  std::array<std::array<Row, 8>, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    std::size_t found = 0;
    for (Row bit = 0; bit < 8; ++bit) {
      if (((byte >> bit) & 1U) != 0) table[byte][found++] = bit;
    }
  }
  return table;
}();

void list_few(std::uint64_t word, Row first, Row* list) {
  for (int i = 0; i < few; ++i) {
    list[i] = first + std::countr_zero(word);
    word &= word - 1;
  }
}

void list_many(std::uint64_t word, Row first, Row* list) {
#pragma GCC unroll 8
  for (Row shift = 0; shift < rows_per_word; shift += 8) {
    const auto byte = static_cast<std::uint8_t>(word >> shift);
    for (const std::size_t half : {0, 4}) {
      store(load<FourRows>(&set_bits[byte][half]) + (first + shift), list + half);
    }
    list += std::popcount(byte);
  }
}

}  // namespace

RowLister::RowLister(std::size_t rows)
    : rows_(static_cast<Row>(rows)),
      occupied_((rows + rows_per_word - 1) / rows_per_word),
      listed_(rows + 9) {}

std::span<const Row> RowLister::list(const RowSet& set) {
  const auto* words = reinterpret_cast<const std::uint64_t*>(set.blocks);
  const std::span occupied(occupied_);
  const std::size_t end_word = std::min(2 * set.end, occupied.size());
  std::size_t count = 0;
#pragma GCC unroll 4
  for (std::size_t i = 2 * set.first; i < end_word; ++i) {
    occupied[count] = static_cast<std::uint32_t>(i);
    count += static_cast<std::size_t>(words[i] != 0);
  }
  Row* end = listed_.data();
  for (const std::uint32_t i : occupied.first(count)) {
    const int rows = std::popcount(words[i]);
    if (rows <= few) {
      list_few(words[i], i * rows_per_word, end);
    } else {
      list_many(words[i], i * rows_per_word, end);
    }
    end += rows;
  }
  *end = rows_;
  return {listed_.data(), end + 1};
}

}  // namespace wc::trees
