#include "learn/trees/histogram.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cmath>
#include <set>
#include <variant>

#include "trees/tables.hpp"
#include "trees/training.hpp"

namespace wc::test {
namespace {

using trees::GradientPair;
using trees::Histogram;
using trees::Quad;
using trees::Sums;

constexpr Row rows = 700;

BinnedData bin_all(const Dataset& data) {
  return bin(data, range(0, rows), {}, range(0, data.columns()));
}

// Works out each threshold's side from the table's own values.
struct PlainSums {
  const Dataset& data;
  std::vector<GradientPair> gradients;

  [[nodiscard]] Sums of(const Rows& chosen, auto is_counted) const {
    Sums sums;
    for (const Row row : chosen) {
      if (is_counted(row)) sums += {.pair = widen(gradients[row]), .count = 1};
    }
    return sums;
  }

  [[nodiscard]] Sums total(const Rows& chosen) const {
    return of(chosen, [](Row) { return true; });
  }

  [[nodiscard]] Sums missing(const Rows& chosen, Column column) const {
    return of(chosen, [&](Row row) { return std::isnan(data.column(column)[row]); });
  }

  [[nodiscard]] Sums side(const Rows& chosen, const trees::Threshold& threshold) const {
    const auto column = data.column(threshold.feature);
    std::set<double> values;
    std::ranges::copy_if(column, std::inserter(values, values.end()),
                         [](double value) { return !std::isnan(value); });
    const double highest_left = values.empty() ? 0 : *std::next(values.begin(), threshold.bin);
    return of(chosen, [&](Row row) {
      return threshold.side_is_left ? column[row] <= highest_left : column[row] > highest_left;
    });
  }
};

bool are_equal(const Sums& a, const Sums& b) {
  return a.gradient() == b.gradient() && a.hessian() == b.hessian() && a.count == b.count;
}

// Each threshold is either open and has the right sums, or cannot split the rows.
void close_and_check(Histogram& histogram, const Histogram::Layout& layout, const PlainSums& plain,
                     const Rows& chosen) {
  const Sums total = plain.total(chosen);
  histogram.close_thresholds(total);
  const auto splits = [&](const Sums& side) {
    return layout.limits.allow(side) && layout.limits.allow(total - side);
  };
  const trees::Part* part = histogram.parts().data();
  for (const trees::PlacedBundle& bundle : layout.data->bundles) {
    const Sums missing = plain.missing(chosen, bundle.thresholds.front().feature);
    if (!part->open.empty()) REQUIRE(are_equal(part->missing, missing));
    for (std::uint32_t i = 0; i < bundle.thresholds.size(); ++i) {
      const Sums side = plain.side(chosen, bundle.thresholds[i]);
      const std::uint32_t quad = i / Quad::size;
      if (quad >= part->open.first && quad < part->open.end) {
        REQUIRE(are_equal(histogram.sides(bundle)[quad][i % Quad::size], side));
      } else {
        REQUIRE_FALSE((splits(side) || splits(side + missing)));
      }
    }
    ++part;
  }
}

}  // namespace

// The gradients are of sizes whose sums are exact in any order.
TEST_CASE("a histogram has the sums of every side that can split its leaf", "[trees]") {
  const Seed seed = GENERATE(Catch::Generators::range(0, 15));
  CAPTURE(seed);
  Random random(seed);
  const Dataset data = table_of_kind(random, kinds.at(seed % kinds.size()), rows, 40);
  const BinnedData binned = bin_all(data);
  const auto draw = [&] { return static_cast<float>(std::exp(random.uniform(-10, 0))); };
  PlainSums plain{.data = data, .gradients = std::vector<GradientPair>(rows + 1)};
  for (GradientPair& pair : plain.gradients) pair = GradientPair{draw() - 0.125F, draw()};
  const trees::LeafLimits limits({.max_depth = {}, .min_samples_leaf = random.integers(1, 60)});
  const Histogram::Layout layout(binned, limits);

  Histogram parent(layout);
  Histogram child(layout);
  Rows rest = range(0, rows);
  REQUIRE(are_equal(parent.sum_all_rows(plain.gradients.data()), plain.total(rest)));
  close_and_check(parent, layout, plain, rest);
  for (Column column = 0; column < 4; ++column) {
    const auto values = data.column(column);
    const auto leaves = [&](Row row) { return values[row] > 20 || row % 7 == column; };
    Rows taken;
    std::ranges::copy_if(rest, std::back_inserter(taken), leaves);
    std::erase_if(rest, leaves);
    Rows listed = taken;
    listed.push_back(rows);
    parent.split_off(plain.gradients.data(), listed, column == 1 ? nullptr : &child);
    if (column == 1) child.sum_rows(plain.gradients.data(), listed);
    close_and_check(child, layout, plain, taken);
    close_and_check(parent, layout, plain, rest);
  }
}

TEST_CASE("one-hot columns share a few bytes, and mostly-zero columns are listed", "[trees]") {
  Random random(1);
  CHECK(bin_all(table_of_kind(random, Kind::one_hot, rows, 40)).bundles.size() <= trees::slots);
  const BinnedData sparse = bin_all(table_of_kind(random, Kind::mostly_zero, rows, 40));
  CHECK(std::holds_alternative<trees::SparseRows>(sparse.groups.front().rows));
}

}  // namespace wc::test
