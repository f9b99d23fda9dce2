#pragma once

// Signs that rows which belong together lie on both sides of a search's cut, so that a model could
// score by remembering them. docs/files.md gives the method and how often it is right.
//
// Both checks pair each held-out row with two training rows: its relative, and the most similar row
// that is no relative. True signal makes both share its label. Only memory favours the relative.

#include "learn/dataset.hpp"

namespace wc {

// Whether rows have relatives that are much more like them, in many columns, than other rows are.
// The first `training_rows` rows train.
bool has_lookalikes(const Dataset& data, Row training_rows);

// Whether rows with the same value in the data's one column are relatives. The data may be a random
// sample of the rows, in their order, and `sampled` is its share of them all. Where the rows are
// known to have lookalikes, it takes less to name their column.
bool names_subjects(const Dataset& data, Row training_rows, double sampled, bool has_lookalikes);

}  // namespace wc
