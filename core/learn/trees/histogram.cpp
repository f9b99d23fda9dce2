#include "learn/trees/histogram.hpp"

#include <algorithm>
#include <variant>

#include "learn/trees/accumulate.hpp"
#include "learn/trees/take_sides.hpp"

namespace wc::trees {
namespace {

std::uint32_t missing_rows(const BinnedData& data, const Bundle& bundle) {
  return bundle.has_missing ? data.train_rows - bundle.thresholds.front().rows : 0;
}

// The quads from the first to the last threshold that leaves enough training rows on both sides.
QuadRange open_at_root(const BinnedData& data, const Bundle& bundle, std::uint32_t least_rows) {
  QuadRange open;
  for (std::uint32_t i = 0; i < bundle.thresholds.size(); ++i) {
    const std::uint32_t side = bundle.thresholds[i].rows;
    if (side + missing_rows(data, bundle) < least_rows || data.train_rows - side < least_rows)
      continue;
    if (open.empty()) open.first = i / Quad::size;
    open.end = (i / Quad::size) + 1;
  }
  return open;
}

}  // namespace

Histogram::Layout::Layout(const BinnedData& data, const LeafLimits& limits)
    : data(&data), limits(limits) {
  for (const PlacedBundle& bundle : data.bundles) {
    at_root.push_back({.open = open_at_root(data, bundle, limits.rows),
                       .filled = {.first = 0, .end = bundle.quads()},
                       .missing = {}});
  }
}

Histogram::Histogram(const Layout& layout) : layout_(&layout), quads_(layout.data->counts.size()) {}

// A group whose thresholds are all closed is not summed.
template <typename Accumulate>
void Histogram::add_up(const Accumulate& accumulate, Histogram* own, Histogram* parent) const {
  const BinnedData& data = *layout_->data;
  const auto is_closed = [](const Part& part) { return part.open.empty(); };
  for (const auto& [rows, first, end] : data.groups) {
    if (std::all_of(parts_.data() + first, parts_.data() + end, is_closed)) continue;
    std::visit(accumulate, rows);
    for (std::size_t index = first; index < end; ++index) {
      const PlacedBundle& bundle = data.bundles[index];
      const auto quads_of = [&](Histogram* histogram) {
        return histogram != nullptr ? &histogram->quads_[bundle.first_quad] : nullptr;
      };
      const Sums at_code_0 =
          take_sides(bundle, parts_[index], {.own = quads_of(own), .parent = quads_of(parent)});
      if (!bundle.has_missing) continue;
      if (own != nullptr) own->parts_[index].missing = at_code_0;
      if (parent != nullptr) parent->parts_[index].missing -= at_code_0;
    }
  }
}

Sums Histogram::sum_all_rows(const GradientPair* gradients) {
  const BinnedData& data = *layout_->data;
  parts_ = layout_->at_root;
  Sums total{.count = static_cast<std::uint32_t>(data.train_rows)};
  const auto accumulate = [&](const auto& group) {
    total.pair = accumulate_all_rows(group, gradients);
    // A model that is certain of every row needs none of the other groups.
    if (layout_->limits.allow_split(total)) return;
    for (Part& part : parts_) part.open = {};
  };
  add_up(accumulate, this, nullptr);

  for (std::size_t index = 0; index < parts_.size(); ++index) {
    const PlacedBundle& bundle = data.bundles[index];
    Quad* quads = &quads_[bundle.first_quad];
    const Counts* counts = &data.counts[bundle.first_quad];
    const auto [first, end] = parts_[index].open;
#pragma GCC unroll 4
    for (std::uint32_t quad = first; quad < end; ++quad) quads[quad].counts = counts[quad];
    parts_[index].missing.count = missing_rows(data, bundle);
  }
  return total;
}

void Histogram::sum_rows(const GradientPair* gradients, std::span<const Row> rows) {
  parts_ = layout_->at_root;
  add_up([&](const auto& group) { accumulate_rows(group, gradients, rows); }, this, nullptr);
}

void Histogram::split_off(const GradientPair* gradients, std::span<const Row> rows,
                          Histogram* child) {
  if (child != nullptr) child->parts_ = parts_;
  add_up([&](const auto& group) { accumulate_rows(group, gradients, rows); }, child, this);
}

// The sides of one feature shrink from each threshold to the next, so they close from both ends.
// Those of several features are in no such order, and stay open.
void Histogram::close_thresholds(const Sums total) {
  const LeafLimits limits = layout_->limits;
  Part* next = parts_.data();
  for (const PlacedBundle& bundle : layout_->data->bundles) {
    Part& part = *next++;
    if (bundle.features > 1) continue;
    const Sums missing = part.missing;
    const Quad* quads = sides(bundle);
    auto [first, end] = part.open;
    for (; first < end; ++first) {
      const Sums largest_rest = total - quads[first][Quad::size - 1];
      if (limits.allow(largest_rest)) break;
      if (largest_rest.count == missing.count) part.filled.first = first;
    }
    for (; first < end; --end) {
      const Sums largest_side = quads[end - 1][0];
      if (limits.allow(largest_side + missing)) break;
      if (largest_side.count == 0) part.filled.end = end - 1;
    }
    part.open = {.first = first, .end = end};
  }
}

}  // namespace wc::trees
