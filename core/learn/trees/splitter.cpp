// The sieve leaves a few thresholds at most. They are judged with scikit-learn's own arithmetic,
// which settles near ties as it does.
#include "learn/trees/splitter.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <type_traits>

#include "learn/trees/sieve.hpp"

namespace wc::trees {
namespace {

// What scikit-learn adds to a weight, so that none is 0.
constexpr double tiny_weight = 1e-15;

// scikit-learn tries a feature's bins upwards with the missing values on the right, and then
// downwards with them on the left.
auto order_of(const Rule& rule) {
  return std::tuple(rule.feature, rule.missing_left, rule.missing_left ? ~rule.bin : rule.bin);
}

bool agree_but_for_rounding(const Sums& first, const Sums& second) {
  constexpr double rounding = 1e-11;
  const Sums difference = first - second;
  return std::abs(difference.gradient()) + std::abs(difference.hessian()) <
         rounding * first.hessian();
}

bool beats(const Split& split, const Split& other) {
  if (split.gain <= 0 || other.gain == 0) return split.gain > 0;
  // Two thresholds that send the same rows left are equal, however their sums were rounded. Within
  // a feature the counts show that, and between features the sums must agree too.
  const bool is_same_scan = split.rule.feature == other.rule.feature &&
                            split.rule.missing_left == other.rule.missing_left;
  const bool has_same_rows =
      split.left.sums.count == other.left.sums.count &&
      (is_same_scan || agree_but_for_rounding(split.left.sums, other.left.sums));
  const bool is_tie = has_same_rows || split.gain == other.gain;
  return is_tie ? order_of(split.rule) < order_of(other.rule) : split.gain > other.gain;
}

}  // namespace

Splitter::Splitter(const BinnedData& data, const TreeSetting& setting)
    : bundles_(data.bundles),
      limits_(setting),
      l2_(setting.l2_regularization),
      contenders_(2 * data.counts.size()) {}

Split Splitter::best_split(const Node& node, const Histogram& histogram) {
  Split best;
  bool has_missing = false;
  for (const Contender& contender : shortlist(node, histogram)) {
    const PlacedBundle& bundle = bundles_[contender.bundle];
    const Sums missing =
        contender.missing_left ? histogram.parts()[contender.bundle].missing : Sums{};
    const Quad sides = histogram.sides(bundle)[contender.quad] + missing;
    const auto thresholds =
        std::span(bundle.thresholds).subspan(std::size_t{contender.quad} * Quad::size);
    for (std::uint32_t i = 0; i < Quad::size && i < thresholds.size(); ++i) {
      Split split = split_at(thresholds[i], sides[i], node);
      split.rule.missing_left = contender.missing_left;
      if (!beats(split, best)) continue;
      best = split;
      has_missing = bundle.has_missing;
    }
  }
  // Where training saw no missing value, those that come later follow the larger side.
  if (!has_missing) best.rule.missing_left = best.left.sums.count > best.right.sums.count;
  return best;
}

// Inlined, its loop would run short of registers.
[[gnu::noinline]] std::span<const Splitter::Contender> Splitter::shortlist(
    const Node& node, const Histogram& histogram) {
  Sieve sieve(node.sums, limits_, l2_ + tiny_weight, node.score());
  Contender* end = contenders_.data();
  for (std::uint32_t index = 0; index < bundles_.size(); ++index) {
    const Part& part = histogram.parts()[index];
    const Quad* quads = histogram.sides(bundles_[index]);
    const auto scan = [&, missing = part.missing](auto missing_left) {
      const Quad* last = quads + part.open.end;
      for (const Quad* quad = quads + part.open.first; quad != last; ++quad) {
        const Quad sides = missing_left ? *quad + missing : *quad;
        if (!sieve.passes(sides)) [[likely]]
          continue;
        *end++ = {.bundle = index,
                  .quad = static_cast<std::uint32_t>(quad - quads),
                  .missing_left = missing_left,
                  .spread = sieve.raise_to(sides)};
      }
    };
    scan(std::false_type{});
    // The sides of a feature with missing values are its left sides.
    if (part.missing.count > 0) scan(std::true_type{});
  }
  const auto is_beaten = [&](const Contender& contender) {
    return !sieve.passes(contender.spread);
  };
  return {contenders_.data(), std::remove_if(contenders_.data(), end, is_beaten)};
}

Node Splitter::node_of(const Sums& sums) const {
  return {.sums = sums, .value = -sums.gradient() / (sums.hessian() + l2_ + tiny_weight)};
}

Split Splitter::split_at(const Threshold& threshold, const Sums& side, const Node& node) const {
  const Sums rest = node.sums - side;
  if (!limits_.allow(side) || !limits_.allow(rest)) return {};
  const Node left = node_of(threshold.side_is_left ? side : rest);
  const Node right = node_of(threshold.side_is_left ? rest : side);
  return {.gain = left.score() - node.score() + right.score(),
          .rule = {.feature = threshold.feature, .bin = threshold.bin},
          .left = left,
          .right = right};
}

}  // namespace wc::trees
