#include "search/lead.hpp"

#include <catch2/catch_test_macros.hpp>

#include "search/cut.hpp"

namespace wc {
namespace {

// Right guesses of 10 a day. Half of the days validate, and the baseline always gets 5.
ScoreTable table_of(const Numbers& daily) {
  constexpr Index days = 40;
  std::vector<Numbers> totals;
  for (const double right : daily) {
    Numbers& own = totals.emplace_back(days, right);
    // The days differ, but every two of them average to `right`.
    for (Index day = 0; day < days; ++day) own[day] += (day + totals.size()) % 2 == 0 ? 1 : -1;
  }
  ScoreTable table = tabulate(totals, Numbers(days, 10));
  table.validation_blocks = days / 2;
  table.unit = Unit::day;
  table.baseline = Numbers(days, 5);
  return table;
}

}  // namespace

TEST_CASE("A lead over settings that cannot learn does not count", "[lead]") {
  const ScoreTable table = table_of({9, 9, 9, 3, 3, 3, 3});
  const SearchLead lead = search_lead(table, {0, 1, 2});
  CHECK(lead.unable == 4);
  CHECK(lead.tied == 2);
  CHECK(lead.median.validation == 0.9);
  CHECK(lead.beats_baseline_on_test);
  CHECK(judge_search(table, range(0, 7)).finding == Finding::real);
  CHECK(judge_search(table, {0, 1, 2}).finding != Finding::real);
}

TEST_CASE("A winner that cannot learn has no verdict, and a tie beats no baseline", "[lead]") {
  const ScoreTable table = table_of({5, 4, 3});
  CHECK(judge_search(table, {1, 2}).finding == Finding::cannot_tell);
  CHECK(judge_search(table, {}).finding == Finding::cannot_tell);
  CHECK(search_lead(table, {}).median.validation == 0.4);
  CHECK_FALSE(search_lead(table, {1, 2}).beats_baseline_on_validation);
}

TEST_CASE("A cut moves to the nearest end of a group", "[lead]") {
  const Cut cut = cut_between_groups(100, {30, 57, 70, 84, 100});
  CHECK(cut.validation_start == 57);
  CHECK(cut.test_start == 84);
  CHECK_THROWS(cut_between_groups(100, {50, 100}));
}

}  // namespace wc
