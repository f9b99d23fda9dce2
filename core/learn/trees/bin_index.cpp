#include "learn/trees/bin_index.hpp"

#include <array>

namespace wc::trees {
namespace {

constexpr std::size_t base = 16;
// Where each set lies. The first is empty, and stands for "high digit at most -1".
constexpr std::size_t empty_set = 0;
constexpr std::size_t high_sets = 1;
constexpr std::size_t low_sets = high_sets + base;
constexpr std::size_t missing_set = low_sets + base;
constexpr std::size_t set_count = missing_set + 1;

std::array<std::uint64_t, set_count> index_word(std::span<const std::uint8_t> bins,
                                                std::uint32_t missing_bin) {
  std::array<std::uint64_t, set_count> sets{};
  std::uint64_t bit = 1;
  for (const std::uint8_t bin : bins) {
    sets[high_sets + (bin / base)] |= bit;
    sets[low_sets + (bin % base)] |= bit;
    bit <<= 1U;
  }
  sets[missing_set] =
      sets[high_sets + (missing_bin / base)] & sets[low_sets + (missing_bin % base)];
  for (std::size_t digit = 1; digit < base; ++digit) {
    sets[high_sets + digit] |= sets[high_sets + digit - 1];
    sets[low_sets + digit] |= sets[low_sets + digit - 1];
  }
  return sets;
}

}  // namespace

BinIndex::BinIndex(std::span<const std::uint8_t> bins, std::uint32_t missing_bin)
    : blocks_(bins.size() / rows_per_block), sets_(set_count * blocks_) {
  for (std::size_t word = 0; word < 2 * blocks_; ++word) {
    const auto sets = index_word(bins.subspan(word * rows_per_word, rows_per_word), missing_bin);
    for (std::size_t set = 0; set < set_count; ++set) {
      sets_[(set * blocks_) + (word / 2)][word % 2] = sets[set];
    }
  }
}

void BinIndex::move_rows(const Rule& rule, bool left_side, RowSet& from, RowSet& to) const {
  const auto set = [this](std::size_t index) { return &sets_[index * blocks_]; };
  const Words* high_below = set(high_sets + (rule.bin / base) - 1);
  const Words* high_at_most = set(high_sets + (rule.bin / base));
  const Words* low_at_most = set(low_sets + (rule.bin % base));
  const Words* also_left = set(rule.missing_left ? missing_set : empty_set);
  const Words flip = left_side ? Words{} : ~Words{};
  Words* stay = from.blocks;
  Words* go = to.blocks;
  const std::size_t end = from.end;

#pragma GCC unroll 4
  for (std::size_t i = from.first; i < end; ++i) {
    const Words left = high_below[i] | (high_at_most[i] & low_at_most[i]) | also_left[i];
    const Words moved = stay[i] & (left ^ flip);
    stay[i] ^= moved;
    go[i] = moved;
  }
  to.first = from.first;
  to.end = end;
  from.trim();
  to.trim();
}

}  // namespace wc::trees
