#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "datasets/cells.hpp"
#include "datasets/leaks.hpp"
#include "stats/random.hpp"

namespace wc {

TEST_CASE("Labels in a random order are not grouped, and no column tells them", "[files]") {
  for (Seed seed = 0; seed < 200; ++seed) {
    const Index rows = 20 + seed;
    std::vector<double> labels;
    std::vector<double> column;
    for (const Index place : Random(seed + 1).permutation(rows)) {
      column.push_back(static_cast<double>(labels.size()));
      labels.push_back(place % 2);
    }
    CHECK_FALSE(is_sorted_by_label(labels, 2));
    CHECK_FALSE(gives_label_away(column, labels, 2));
    CHECK(gives_label_away(labels, labels, 2));
  }
}

TEST_CASE("Cells are counted in UTF-16 units, and only whole cells are numbers", "[files]") {
  const CellIndex index = index_cells("é😀, 1.5\n2x,,-1e3", ',', '\n');
  CHECK(index.ends == std::vector<std::uint32_t>{3, 8, 11, 12, 17});
  CHECK(index.record_ends == std::vector<std::uint32_t>{2, 5});
  CHECK(index.numbers[1] == 1.5);
  CHECK(std::isnan(index.numbers[2]));
  CHECK(index.numbers[4] == -1000);
}

}  // namespace wc
