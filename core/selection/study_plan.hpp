#pragma once

// How a walk-forward study lays out its rows, and the labels of its control.

#include "search/fold.hpp"
#include "stats/random.hpp"
#include "stats/summary.hpp"

namespace wc {

struct StudyShape {
  Index folds = 0;
  Row horizon = 1;     // The fewest rows that a label spans.
  double holdout = 0;  // Its share of the rows.
};

// The rows to leave out before each fold and before the holdout, so that no label is both learnt
// and scored. Where the labels' measured `span` is longer than the horizon, the gap follows it as
// far as the first fold keeps both labels and half of its training rows.
Row purge_gap(const Numbers& labels, double span, const StudyShape& shape);

// Whether every fold and the holdout can have both labels, to train on and to score.
bool fills_folds(const Numbers& labels, const StudyShape& shape);
// From this many rows on, labels that are coin tosses are all but sure to fill the folds.
Row ample_rows(const StudyShape& shape);

// The labels of the searched rows, turned round in time by a third of their number, or else by the
// next amount that leaves both labels in every fold. Each label keeps its neighbours but loses its
// inputs, so a search on them shows what luck alone does with these very inputs and labels.
Numbers shifted_labels(const Numbers& labels, Row searched, const std::vector<Fold>& folds);

}  // namespace wc
