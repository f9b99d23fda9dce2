#include "datasets/subjects.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {
namespace {

constexpr Row rows = 600;
constexpr Row training_rows = 360;

// Each subject has inputs and a label of its own, drawn apart. Its rows are copies, in any order.
Dataset copies_of(Row subjects, Column columns, std::uint32_t classes, Seed seed) {
  Random random(seed);
  const Indexes places = random.permutation(rows);
  Dataset data{.values = {}, .labels = {}, .classes = classes};
  for (Column column = 0; column < columns; ++column) {
    const Indexes values = random.permutation(subjects);
    for (const Index place : places) data.values.push_back(values[place % subjects]);
  }
  const Indexes draws = random.permutation(subjects);
  for (const Index place : places) {
    data.labels.push_back(draws[place % subjects] % (classes == 0 ? subjects : classes));
  }
  return data;
}

}  // namespace

TEST_CASE("Copied rows have lookalikes, and independent rows have none", "[subjects]") {
  for (const std::uint32_t classes : {0U, 2U, 5U}) {
    for (const Column columns : {3U, 4U, 9U}) {
      CHECK(has_lookalikes(copies_of(rows / 3, columns, classes, columns), training_rows));
      CHECK_FALSE(has_lookalikes(copies_of(rows, columns, classes, columns), training_rows));
    }
  }
}

TEST_CASE("A column names subjects only if it has many values that repeat", "[subjects]") {
  const auto is_named = [](Row subjects) {
    return names_subjects(copies_of(subjects, 1, 2, 0), training_rows, 1, false);
  };
  CHECK(is_named(60));
  CHECK_FALSE(is_named(5));
  CHECK_FALSE(is_named(rows));
}

TEST_CASE("Empty, constant and infinite columns neither show relatives nor hide them",
          "[subjects]") {
  for (const double cell : {undefined, 7.0, HUGE_VAL, -HUGE_VAL}) {
    Dataset data = copies_of(rows / 3, 4, 2, 0);
    const Dataset alone{.values = Numbers(rows, cell), .labels = data.labels};
    CHECK_FALSE(has_lookalikes(alone, training_rows));
    CHECK_FALSE(names_subjects(alone, training_rows, 1, true));
    data.values.resize(data.values.size() + rows, cell);
    CHECK(has_lookalikes(data, training_rows));
  }
}

}  // namespace wc
