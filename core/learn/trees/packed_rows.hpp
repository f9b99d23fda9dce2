#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/dataset.hpp"
#include "learn/trees/bundle.hpp"

namespace wc::trees {

// A row's codes in a group of bundles, with a one-byte slot for each.
using PackedCodes = std::uint64_t;
inline constexpr std::size_t slots = sizeof(PackedCodes);

inline std::uint8_t code_in(PackedCodes row, std::size_t slot) {
  return static_cast<std::uint8_t>(row >> (8 * slot));
}

// Neighbouring rows over which the first slots vary, and the others are steady: they keep their
// codes for long runs of rows, as a date or a daily figure does in time order.
struct Stretch {
  Row end;
  std::uint32_t varying;
};

// The training rows' codes in up to eight bundles.
struct PackedRows {
  // Sorts the bundles into the order of their slots, with the steadiest last.
  explicit PackedRows(std::span<CodedBundle> bundles);

  // Where a slot begins in the scratch. The two spare places keep equal codes of different slots
  // out of one set of the cache.
  static constexpr std::size_t place_of(std::size_t slot) { return slot * (most_codes + 2); }

  std::size_t used_slots;
  std::vector<PackedCodes> rows;  // With a spare one at the end, so that a loop can read ahead.
  std::vector<Stretch> stretches;
  Rows run_ends;  // For each row, the next at which a steady code changes or a stretch begins.
};

}  // namespace wc::trees
