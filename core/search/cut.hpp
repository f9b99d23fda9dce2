#pragma once

#include <vector>

#include "search/fold.hpp"
#include "selection/score_table.hpp"

namespace wc {

// The lesson's cut by time: 60% to train, 20% to validate, 20% to test.
struct Cut {
  Row validation_start = 0;
  Row test_start = 0;
  Row rows = 0;
};
Cut three_way_cut(Row rows);

// Rows may come in groups that no cut divides. `group_ends` then has the end of each group, and
// otherwise nothing. This is the nearest place to `row` at which the rows may be cut.
Row between_groups(Row row, const Rows& group_ends);
Cut cut_between_groups(Row rows, const Rows& group_ends);

// When a data set's rows happened.
struct Calendar {
  std::vector<int> days;  // Each row's day. Where empty, equal runs of rows stand in for days.
  bool ordered = true;    // Whether the rows are in time order.
  Rows group_ends{};      // NOLINT(readability-redundant-member-init): callers may leave it out.
};

// The fold that scores the cut day by day, and the table (still without candidates) it will fill.
struct DailyPlan {
  Fold fold;
  ScoreTable table;
  std::string baseline;    // Its name.
  bool can_judge = true;   // Whether the validation days can tell a real lead from luck.
  Row untrained_rows = 0;  // The test rows of classes that the training rows lack.
};
// Only the labels of the data are read.
DailyPlan plan_by_day(const Dataset& data, const Calendar& calendar, const Metric& metric);

// How one part of the cut looks, to show how the parts differ.
struct Part {
  Row rows = 0;
  double up_share = 0;  // The mean label.
  double persistence = 0;
  Numbers means;  // Of each column, missing values aside.
};
// Training, validation and test, in that order.
std::vector<Part> describe_parts(const Dataset& data, const Cut& cut);

}  // namespace wc
