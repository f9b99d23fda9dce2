#include <algorithm>
#include <array>
#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <limits>
#include <numbers>

#include "learn/trees/sorted_values.hpp"
#include "stats/random.hpp"
#include "trees/tables.hpp"
#include "trees/training.hpp"

namespace wc::test {
namespace {

constexpr double missing = std::numeric_limits<double>::quiet_NaN();

// Rows 0 and 1 have the two labels. Columns differ in their distinct values and missing share.
Dataset random_table(Random& random, Row rows, Column columns, int most_distinct) {
  Dataset data;
  for (Row row = 0; row < rows; ++row) data.labels.push_back(row < 2 ? row : random.integers(0, 2));
  for (Column column = 0; column < columns; ++column) {
    const int distinct = random.integers(1, most_distinct + 1);
    const double missing_share = std::array{0.0, 0.0, 0.01, 0.4, 1.0}.at(random.integers(0, 5));
    for (const double label : data.labels) {
      const int value = std::max(random.integers(0, distinct),
                                 static_cast<int>(label) * random.integers(0, distinct));
      data.values.push_back(random.random() < missing_share ? missing : value - 3.5);
    }
  }
  return data;
}

Indexes some_of(Random& random, Index population) {
  const auto chosen =
      random.choice(population, 1 + random.integers(0, static_cast<int>(population)));
  return {chosen.begin(), chosen.end()};
}

TreeSetting random_setting(Random& random) {
  const int depth = random.integers(0, 5);
  return {.learning_rate = random.uniform(0.01, 0.5),
          .max_leaf_nodes = random.integers(2, 12),
          .max_depth = depth > 0 ? std::optional(depth) : std::nullopt,
          .min_samples_leaf = random.integers(1, 12),
          .l2_regularization = random.integers(0, 2) * random.uniform(0, 3),
          .max_iter = random.integers(1, 5)};
}

}  // namespace

TEST_CASE("trees equal the plain trainer's on any rows and columns, in any order", "[trees]") {
  const Seed seed = GENERATE(Catch::Generators::range(0, 60));
  CAPTURE(seed);
  Random random(seed);
  const Row rows = random.integers(2, 300);
  const Column width = random.integers(1, 20);
  const Dataset data = random_table(random, rows, width, 120 / static_cast<int>(width));
  Rows fitted = some_of(random, rows);
  fitted.insert(fitted.end(), {0, 1});
  const Rows scored = some_of(random, rows);
  const Columns columns = some_of(random, width);
  const TreeSetting setting = random_setting(random);

  const BinnedData binned = bin(data, fitted, scored, columns);
  const Trained expected = train_plainly(data, fitted, scored, columns, setting);
  require_same(train(binned, setting), expected);
  INFO("with no memory for the histograms of waiting leaves");
  require_same(train(binned, setting, 0), expected);
}

TEST_CASE("trees equal the plain trainer's for several classes and for a number", "[trees]") {
  const Seed seed = GENERATE(Catch::Generators::range(0, 24));
  CAPTURE(seed);
  Random random(seed);
  const Row rows = random.integers(10, 200);
  const Column width = random.integers(1, 11);
  Dataset data = random_table(random, rows, width, 8);
  data.classes = std::array{0, 3, 5}.at(seed % 3);
  for (Row row = 0; row < rows; ++row) {
    if (data.is_numeric()) {
      data.labels[row] += random.normal();
    } else {
      data.labels[row] = row < data.classes ? row : data.labels[row] + (row % (data.classes - 1));
    }
  }
  const Rows all = range(0, rows);
  const Rows scored = some_of(random, rows);
  const TreeSetting setting = random_setting(random);
  require_same(train(bin(data, all, scored, range(0, width)), setting),
               train_plainly(data, all, scored, range(0, width), setting));
}

TEST_CASE("trees equal the plain trainer's on one-hot, binary and mostly-zero tables", "[trees]") {
  const Seed seed = GENERATE(Catch::Generators::range(0, 20));
  CAPTURE(seed);
  Random random(seed);
  const Row rows = random.integers(100, 300);
  const Dataset data = table_of_kind(random, kinds.at(seed % kinds.size()), rows, 40);
  const Rows fitted = range(0, rows - 50);
  const Rows scored = range(0, rows);
  const Columns columns = range(0, data.columns());
  const TreeSetting setting = random_setting(random);
  require_same(train(bin(data, fitted, scored, columns), setting),
               train_plainly(data, fitted, scored, columns, setting));
}

TEST_CASE("trees are right where mostly-zero columns fill the scratch more than once", "[trees]") {
  Random random(3);
  const Dataset data = table_of_kind(random, Kind::mostly_zero, 120, 600);
  const Rows all = range(0, 120);
  const Columns columns = range(0, 600);
  const TreeSetting setting{
      .max_leaf_nodes = 3, .max_depth = {}, .min_samples_leaf = 5, .max_iter = 2};
  const BinnedData binned = bin(data, all, all, columns);
  REQUIRE(binned.groups.size() == 2);
  require_same(train(binned, setting), train_plainly(data, all, all, columns, setting));
}

TEST_CASE("a table of constant columns gives trees of one leaf", "[trees]") {
  const Dataset data{.values = {4, 4, 4}, .labels = {0, 1, 1}};
  const TreeSetting setting{.max_depth = {}, .min_samples_leaf = 1, .max_iter = 3};
  require_same(train(bin(data, {0, 1, 2}, {0}, {0}), setting),
               {.raw = {std::numbers::ln2}, .leaves = 3});
}

TEST_CASE("trees are right on either side of a whole block or stretch of rows", "[trees]") {
  const Row rows = GENERATE(63, 64, 65, 127, 128, 129, 256, 257, 1100);
  Random random(rows);
  const Dataset data = random_table(random, rows, 4, 8);
  const Rows all = range(0, rows);
  const TreeSetting setting{.max_leaf_nodes = 4, .max_depth = {}, .max_iter = 2};
  require_same(train(bin(data, all, all, range(0, 4)), setting),
               train_plainly(data, all, all, range(0, 4), setting));
  CHECK(train(bin(data, all, {}, range(0, 4)), setting).raw.empty());
}

TEST_CASE("trees are right where columns stay the same for runs of rows", "[trees]") {
  const Seed seed = GENERATE(Catch::Generators::range(0, 12));
  CAPTURE(seed);
  Random random(seed);
  constexpr Row rows = 1500;
  const Column width = random.integers(1, 12);
  Dataset data = random_table(random, rows, width, 4);
  for (Column column = 0; column < width; ++column) {
    const double change = std::array{1.0, 0.05, 0.005, 0.002}.at(random.integers(0, 4));
    for (std::size_t cell = (column * rows) + 1; cell % rows != 0; ++cell) {
      if (random.random() >= change) data.values[cell] = data.values[cell - 1];
    }
  }
  const Rows all = range(0, rows);
  const TreeSetting setting{.max_leaf_nodes = 6, .max_depth = {}, .max_iter = 2};
  require_same(train(bin(data, all, all, range(0, width)), setting),
               train_plainly(data, all, all, range(0, width), setting));
}

TEST_CASE("trees are right where a leaf keeps to part of the rows and of each range", "[trees]") {
  const Seed seed = GENERATE(Catch::Generators::range(0, 12));
  CAPTURE(seed);
  Random random(seed);
  constexpr Row rows = 1200;
  constexpr Column width = 4;
  Dataset data;
  for (Row row = 0; row < rows; ++row) {
    data.labels.push_back(random.random() < 0.5 + (0.4 * std::sin(row / 60.0)) ? 1 : 0);
  }
  for (Column column = 0; column < width; ++column) {
    const double slope = random.uniform(-0.05, 0.05);
    const double missing_share = 0.2 * random.integers(0, 2);
    for (Row row = 0; row < rows; ++row) {
      const double value = std::round((slope * row) + random.uniform(0, 3));
      data.values.push_back(random.random() < missing_share ? missing : value);
    }
  }
  const Rows fitted = range(0, 900);
  const Rows scored = range(700, rows);
  const TreeSetting setting{.max_leaf_nodes = 14,
                            .max_depth = {},
                            .min_samples_leaf = random.integers(1, 40),
                            .max_iter = 2};
  require_same(train(bin(data, fitted, scored, range(0, width)), setting),
               train_plainly(data, fitted, scored, range(0, width), setting));
}

TEST_CASE("raw scores stay finite when the longest steps run on and on", "[trees]") {
  const Seed seed = GENERATE(1, 2, 3);
  Random random(seed);
  Dataset data = random_table(random, 300, 3, 40);
  data.classes = GENERATE(2, 3);
  for (Row row = 2; row < data.rows(); ++row) {
    data.labels[row] = row % 45 == 0 ? row / 45 % data.classes : 0;
  }
  const Rows all = range(0, 300);
  const TreeSetting setting{
      .learning_rate = 1, .max_depth = {}, .min_samples_leaf = 1, .max_iter = 1000};
  const Trained trained = train(bin(data, all, all, range(0, 3)), setting);
  CHECK(std::ranges::all_of(trained.raw, [](double raw) { return std::isfinite(raw); }));
}

TEST_CASE("the trainer names what it cannot work with", "[trees]") {
  using Catch::Matchers::ContainsSubstring;
  const Dataset data{.values = {1, 2, 3}, .labels = {0, 1, 1}};
  CHECK_THROWS_WITH(bin(data, {1, 2}, {0}, {0}), ContainsSubstring("two values"));
  CHECK_THROWS_WITH(bin(data, {}, {0}, {0}), ContainsSubstring("two values"));
  CHECK_THROWS_WITH(bin(data, {0, 1}, {2}, {}), ContainsSubstring("input column"));
  const Dataset numeric{.values = {1, 2, 3}, .labels = {0.5, 1e31, missing}, .classes = 0};
  CHECK_THROWS_WITH(bin(numeric, {}, {0}, {0}), ContainsSubstring("at least one row"));
  CHECK_THROWS_WITH(bin(numeric, {0, 1}, {0}, {0}), ContainsSubstring("1e30"));
  CHECK_THROWS_WITH(bin(numeric, {0, 2}, {0}, {0}), ContainsSubstring("1e30"));
  const BinnedData binned = bin(data, {0, 1}, {2}, {0});
  for (const int leaves : {1, 257}) {
    CHECK_THROWS_WITH(Booster(binned, {.max_leaf_nodes = leaves, .max_depth = {}}),
                      ContainsSubstring("2 to 256"));
  }
  CHECK_THROWS_WITH(Booster(binned, {.max_depth = {}, .min_samples_leaf = 0}),
                    ContainsSubstring("at least 1"));
}

TEST_CASE("the radix sort orders doubles of every sign and size", "[trees]") {
  Random random(4);
  std::vector<double> column{0.0, -0.0, 5e-324, -5e-324, HUGE_VAL, -HUGE_VAL, missing, -missing};
  while (column.size() < 3000) column.push_back(std::bit_cast<double>(random.next()));
  const auto sorted = trees::sorted_values(column, range(0, 3000));
  std::erase_if(column, [](double value) { return std::isnan(value); });
  std::ranges::sort(column);
  CHECK(sorted == column);
}

}  // namespace wc::test
