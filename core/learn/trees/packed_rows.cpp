#include "learn/trees/packed_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <numeric>
#include <ranges>
#include <utility>

namespace wc::trees {
namespace {

constexpr Row shortest_stretch = 256;
// To begin a run takes about as long as its steady slots save on this many of their values.
constexpr std::size_t run_cost = 64;

// How many slots must vary for the rest to be the same in both rows.
std::size_t slots_differing(PackedCodes a, PackedCodes b) {
  return (static_cast<std::size_t>(std::bit_width(a ^ b)) + 7) / 8;
}

std::uint32_t cheapest_varying(std::span<const PackedCodes> rows) {
  std::array<std::size_t, slots + 1> changes{};
  for (std::size_t i = 1; i < rows.size(); ++i) ++changes[slots_differing(rows[i - 1], rows[i])];
  std::array<std::size_t, slots + 1> costs{};
  for (std::size_t varying = slots + 1, runs = 0; varying-- > 0; runs += changes[varying]) {
    costs[varying] = (varying * rows.size()) + (runs * run_cost);
  }
  return static_cast<std::uint32_t>(std::ranges::min_element(costs) - costs.begin());
}

std::vector<Stretch> find_stretches(std::span<const PackedCodes> rows) {
  std::vector<Stretch> stretches;
  for (Row first = 0; first < rows.size(); first += shortest_stretch) {
    const Row end = std::min(first + shortest_stretch, static_cast<Row>(rows.size()));
    const std::uint32_t varying = cheapest_varying(rows.subspan(first, end - first));
    if (!stretches.empty() && stretches.back().varying == varying) stretches.pop_back();
    stretches.push_back({.end = end, .varying = varying});
  }
  return stretches;
}

Rows find_run_ends(std::span<const PackedCodes> rows, std::span<const Stretch> stretches) {
  Rows ends;
  ends.reserve(rows.size());
  for (const Stretch& stretch : stretches) {
    for (auto row = static_cast<Row>(ends.size() + 1); row <= stretch.end; ++row) {
      if (row == stretch.end || slots_differing(rows[row - 1], rows[row]) > stretch.varying) {
        ends.resize(row, row);
      }
    }
  }
  return ends;
}

}  // namespace

PackedRows::PackedRows(std::span<CodedBundle> bundles)
    : used_slots(bundles.size()), rows(bundles.front().codes.size() + 1) {
  std::vector<std::size_t> changes;
  for (const auto& [bundle, codes] : bundles) {
    changes.push_back(std::transform_reduce(codes.begin() + 1, codes.end(), codes.begin(), 0,
                                            std::plus{}, std::not_equal_to{}));
  }
  for (std::size_t slot = 0; slot < used_slots; ++slot) {
    const auto most_varying = std::ranges::max_element(changes | std::views::drop(slot));
    std::swap(bundles[slot], bundles[most_varying - changes.begin()]);
    std::swap(changes[slot], *most_varying);
    auto row = rows.begin();
    for (const PackedCodes code : bundles[slot].codes) *row++ |= code << (8 * slot);
  }
  const auto filled = std::span(rows).first(rows.size() - 1);
  stretches = find_stretches(filled);
  run_ends = find_run_ends(filled, stretches);
}

}  // namespace wc::trees
