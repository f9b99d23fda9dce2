#include "selection/study_plan.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "search/splits.hpp"

namespace wc {
namespace {

bool varies(const Numbers& labels, const Rows& rows) {
  return std::ranges::any_of(rows, [&](Row row) { return labels[row] != labels[rows.front()]; });
}

bool has_both_labels(const Numbers& labels, const std::vector<Fold>& folds) {
  return std::ranges::all_of(folds, [&](const Fold& fold) {
    return varies(labels, fold.train) && varies(labels, fold.scored);
  });
}

}  // namespace

Row purge_gap(const Numbers& labels, double span, const StudyShape& shape) {
  const double searched = (1 - shape.holdout) * static_cast<double>(labels.size());
  const double parts = shape.folds + 1;
  const auto first_run = std::ranges::adjacent_find(labels, std::not_equal_to{}) - labels.begin();
  const double trained = std::max(searched / parts / 2, static_cast<double>(first_run + 3));
  const double room = std::floor((searched - parts * trained) / (parts + 1));
  return static_cast<Row>(std::max(shape.horizon - 1.0, std::min(std::ceil(span) - 1, room)));
}

bool fills_folds(const Numbers& labels, const StudyShape& shape) {
  const auto rows = static_cast<Row>(labels.size());
  const auto holdout_start = static_cast<Row>((1 - shape.holdout) * rows);
  const Row gap = shape.horizon - 1;
  if (holdout_start < gap + (shape.folds + 1) * (gap + 2)) return false;
  return has_both_labels(labels, time_series_folds(holdout_start - gap, shape.folds, gap)) &&
         varies(labels, range(holdout_start, rows));
}

Row ample_rows(const StudyShape& shape) {
  const Row in_each_part = 20 + 5 * (shape.horizon - 1);
  return static_cast<Row>(std::ceil((shape.folds + 1) * in_each_part / (1 - shape.holdout)));
}

Numbers shifted_labels(const Numbers& labels, Row searched, const std::vector<Fold>& folds) {
  constexpr Row steps = 48;
  for (Row step = steps / 3; step < steps; ++step) {
    Numbers shifted = labels;
    const auto turned = std::span(shifted).first(searched);
    std::ranges::rotate(turned, turned.subspan(searched * step / steps).begin());
    if (has_both_labels(shifted, folds)) return shifted;
  }
  // The control then repeats the search, so the search cannot beat it.
  return labels;
}

}  // namespace wc
