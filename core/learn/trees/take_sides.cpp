#include "learn/trees/take_sides.hpp"

#include <array>
#include <span>
#include <utility>

#include "learn/trees/scratch.hpp"

namespace wc::trees {
namespace {

Sums take(Sums& from) {
  return {.pair = std::exchange(from.pair, Doubles{}), .count = std::exchange(from.count, 0)};
}

// For a bundle of one feature, whose sides are running totals from the highest level down.
[[gnu::noinline]] void take_levels(Sums* level_0, const Part& part, const Destination to) {
  const auto [first, end] = part.open;
  const auto levels_above = [=](std::size_t quad) { return level_0 + 1 + (quad * Quad::size); };
  Sums side;
  for (std::uint32_t quad = part.filled.end; quad-- > end;) {
    Sums* levels = levels_above(quad);
    side += (take(levels[3]) + take(levels[2])) + (take(levels[1]) + take(levels[0]));
  }
  for (std::uint32_t quad = end; quad-- > first;) {
    // In this order, only two of a quad's additions have to wait for the quad before.
    Sums* levels = levels_above(quad);
    const Sums level_3 = take(levels[3]);
    const Sums level_1 = take(levels[1]);
    const Sums side_3 = side + level_3;
    const Sums side_2 = side + (level_3 + take(levels[2]));
    side = side_2 + (level_1 + take(levels[0]));
    to.put(quad, Quad::of(side, side_2 + level_1, side_2, side_3));
  }
  for (std::uint32_t quad = part.filled.first; quad < first; ++quad) {
    for (Sums& level : std::span(levels_above(quad), Quad::size)) take(level);
  }
}

// For a bundle of several features, from the last to the first. Once a code's rows are on their
// feature's sides, they join the parent code, which has the same levels in the earlier features.
[[gnu::noinline]] void take_codes(Sums* codes, const Bundle& bundle, const QuadRange open,
                                  const Destination to) {
  static constinit std::array<Sums, most_codes + Quad::size> sides{};
  const std::uint8_t* parents = bundle.parents.data();
  const std::span thresholds = bundle.thresholds;
  for (Sums& padding : std::span(&sides[thresholds.size()], Quad::size - 1)) padding = {};
  Sums side;
  for (std::size_t i = thresholds.size(), code = bundle.codes(); i-- > 0;) {
    if (thresholds[i].is_highest) side = {};
    for (const std::size_t first = thresholds[i].first_code; code > first;) {
      const Sums rows = take(codes[--code]);
      side += rows;
      if (const std::size_t parent = parents[code]; parent != 0) codes[parent] += rows;
    }
    sides[i] = side;
  }
  for (std::size_t quad = open.first; quad < open.end; ++quad) {
    const Sums* four = &sides[quad * Quad::size];
    to.put(quad, Quad::of(four[0], four[1], four[2], four[3]));
  }
}

}  // namespace

Sums take_sides(const PlacedBundle& bundle, const Part& part, const Destination to) {
  Sums* codes = &scratch[bundle.first_place];
  if (bundle.features == 1) {
    take_levels(codes, part, to);
  } else {
    take_codes(codes, bundle, part.open, to);
  }
  return take(*codes);
}

}  // namespace wc::trees
