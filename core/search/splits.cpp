#include "search/splits.hpp"

#include <string>

#include "stats/require.hpp"

namespace wc {
namespace {

void require_rows(Row rows, Index count, Row needed) {
  require(count >= 2, "Cross-validation needs at least 2 folds.");
  if (rows >= needed) return;
  refuse("There are too few rows for " + std::to_string(count) + " folds: " + std::to_string(rows) +
         " to search, where they need at least " + std::to_string(needed) + ".");
}

}  // namespace

std::vector<Fold> time_series_folds(Row rows, Index count, Row gap) {
  // Each part needs a row of each label, even after the gap is taken from it.
  require_rows(rows, count, (count + 1) * (gap + 2));
  const Row size = rows / (count + 1);
  std::vector<Fold> folds(count);
  for (Index fold = 0; fold < count; ++fold) {
    const Row first = rows - (count - fold) * size;
    folds[fold] = window_fold(first - gap, {first, first + size});
  }
  return folds;
}

std::vector<Fold> shuffled_folds(Row rows, Index count, Seed seed) {
  require_rows(rows, count, 2 * count);
  const Indexes order = Random(seed).permutation(rows);
  std::vector<Fold> folds(count);
  Row place = 0;
  for (Index fold = 0; fold < count; ++fold) {
    const Row size = rows / count + (fold < rows % count ? 1 : 0);
    std::vector<std::uint8_t> is_scored(rows);
    for (const Row end = place + size; place < end; ++place) is_scored[order[place]] = 1;
    for (Row row = 0; row < rows; ++row) {
      (is_scored[row] != 0 ? folds[fold].scored : folds[fold].train).push_back(row);
    }
    folds[fold].block_ends.push_back(size);
  }
  return folds;
}

}  // namespace wc
