// run     Neighbouring rows over which the steady bundles keep their codes. Its rows are added
//         in a register, and each of those codes is updated once.
// kernel  The loop over a stretch, unrolled for each number of slots that vary.
#include "learn/trees/accumulate.hpp"

#include <algorithm>
#include <ranges>
#include <type_traits>
#include <utility>

namespace wc::trees {
namespace {

using EachRow = std::ranges::iterator_t<std::ranges::iota_view<Row>>;
using ListedRow = const Row*;

// The sum of all the rows so far. It is a global because the kernels have no register to spare.
constinit Doubles total{};

// Adds the rows from `next` on that come before `end`, and returns the first that does not.
template <std::size_t Varying, typename Cursor>
Cursor add_stretch(const PackedRows& group, const GradientPair* gradients, Cursor next, Row end) {
  constexpr bool counted = std::is_same_v<Cursor, ListedRow>;
  const PackedCodes* packed = group.rows.data();
  // Each row is read one turn early, or its loads would wait behind the stores for the row before.
  // V8 has few registers for this loop: one more variable that lives across it spills.
  Row row = *next;
  PackedCodes next_codes = packed[row];
  GradientPair next_pair = gradients[row];

  while (row < end) {
    const Cursor first = next;
    const Row run_end = group.run_ends[row];
    Doubles run{};
    do {
      row = *++next;
      const PackedCodes codes = std::exchange(next_codes, packed[row]);
      const Doubles pair = widen(std::exchange(next_pair, gradients[row]));
      for (std::size_t slot = 0; slot != Varying; ++slot) {
        Sums& sums = scratch[PackedRows::place_of(slot) + code_in(codes, slot)];
        sums.pair += pair;
        if constexpr (counted) ++sums.count;
      }
      run += pair;
    } while (row < run_end);
    if constexpr (!counted) total += run;
    const PackedCodes steady_codes = packed[*first];
    for (std::size_t slot = Varying; slot < slots; ++slot) {
      Sums& sums = scratch[PackedRows::place_of(slot) + code_in(steady_codes, slot)];
      sums.pair += run;
      if constexpr (counted) sums.count += static_cast<std::uint32_t>(next - first);
    }
  }
  return next;
}

template <typename Cursor>
void add_stretches(const PackedRows& group, const GradientPair* gradients, Cursor next) {
  static constexpr auto kernels = []<std::size_t... Varying>(std::index_sequence<Varying...>) {
    return std::array{add_stretch<Varying, Cursor>...};
  }(std::make_index_sequence<slots + 1>{});
  for (const Stretch& stretch : group.stretches) {
    if (*next < stretch.end) next = kernels[stretch.varying](group, gradients, next, stretch.end);
  }
  // The kernels treat an unused slot as steady at code 0.
  for (std::size_t slot = group.used_slots; slot < slots; ++slot)
    scratch[PackedRows::place_of(slot)] = {};
}

template <bool Counted>
void add_sparse_row(const SparseRows& group, const GradientPair* gradients, Row row) {
  const Doubles pair = widen(gradients[row]);
  if constexpr (!Counted) total += pair;
  const SparseRows::Chunk* chunk = group.chunks.data() + group.first_chunks[row];
  const SparseRows::Chunk* end = group.chunks.data() + group.first_chunks[row + 1];
  for (; chunk != end; ++chunk) {
    for (const std::uint16_t place : *chunk) {
      Sums& sums = scratch[place];
      sums.pair += pair;
      if constexpr (Counted) ++sums.count;
    }
  }
}

}  // namespace

Doubles accumulate_all_rows(const SparseRows& group, const GradientPair* gradients) {
  const auto rows = static_cast<Row>(group.first_chunks.size() - 1);
  for (Row row = 0; row < rows; ++row) add_sparse_row<false>(group, gradients, row);
  std::fill_n(scratch.begin(), SparseRows::spare_places, Sums{});
  return std::exchange(total, Doubles{});
}

void accumulate_rows(const SparseRows& group, const GradientPair* gradients,
                     std::span<const Row> rows) {
  for (const Row row : rows.first(rows.size() - 1)) add_sparse_row<true>(group, gradients, row);
  std::fill_n(scratch.begin(), SparseRows::spare_places, Sums{});
}

Doubles accumulate_all_rows(const PackedRows& group, const GradientPair* gradients) {
  add_stretches(group, gradients, std::views::iota(Row{0}).begin());
  return std::exchange(total, Doubles{});
}

void accumulate_rows(const PackedRows& group, const GradientPair* gradients,
                     std::span<const Row> rows) {
  add_stretches(group, gradients, rows.data());
}

}  // namespace wc::trees
