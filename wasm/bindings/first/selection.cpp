#include "codes.hpp"
#include "marshal.hpp"
#include "selection/curse.hpp"
#include "selection/standings.hpp"
#include "stats/ranks.hpp"

namespace wc::binding {

using emscripten::register_type;
using emscripten::value_object;

EMSCRIPTEN_BINDINGS(selection) {
  value_object<Metric>("Metric")
      .field("name", Words<&Metric::name>::get, Words<&Metric::name>::set)
      .field("label", Words<&Metric::label>::get, Words<&Metric::label>::set)
      .field("higher", &Metric::higher)
      .field("low", &Metric::low)
      .field("high", &Metric::high)
      .field("share", &Metric::share)
      .field("by_row", &Metric::by_row)
      .field("squared", &Metric::squared)
      .field("points", &Metric::points)
      .field("digits", &Metric::digits);
  using Units = Code<&ScoreTable::unit, unit_names>;
  Units::declare();
  value_object<ScoreTable>("ScoreTable")
      .field("totals", Bulk<&ScoreTable::totals>::get, Bulk<&ScoreTable::totals>::set)
      .field("weights", &ScoreTable::weights)
      .field("metric", &ScoreTable::metric)
      .field("validation_blocks", &ScoreTable::validation_blocks)
      .field("unit", Units::get, Units::set)
      .field("days", &ScoreTable::days)
      .field("baseline", &ScoreTable::baseline);
  value_object<Pairs>("Pairs")
      .field("validation", &Pairs::validation)
      .field("test", &Pairs::test)
      .field("metric", &Pairs::metric);
  value_object<Pair>("Pair").field("validation", &Pair::validation).field("test", &Pair::test);
  value_object<Outcome>("Outcome")
      .field("k", &Outcome::k)
      .field("validation", &Outcome::validation)
      .field("test", &Outcome::test)
      .field("gap", &Outcome::gap)
      .field("below_median", &Outcome::below_median);
  register_type<Curve>("Outcome[]");
  value_object<Draw>("Draw").field("drawn", &Draw::drawn).field("winner", &Draw::winner);
  value_object<Placing>("Placing")
      .field("index", &Placing::index)
      .field("validation", &Placing::validation)
      .field("test", &Placing::test)
      .field("validation_rank", &Placing::validation_rank)
      .field("test_rank", &Placing::test_rank);
  value_object<Standings>("Standings")
      .field("winner", &Standings::winner)
      .field("best_on_test", &Standings::best_on_test)
      .field("median", &Standings::median)
      .field("rank_corr", &Standings::rank_corr);
  value_object<Contest>("ContestScores")
      .field("pairs", &Contest::pairs)
      .field("baseline", &Contest::baseline);

  expose<metric_named>("metric_named");
  expose<unnamed_metric>("unnamed_metric");
  expose<rank_corr>("rank_corr");
  expose<scores_on>("scores_on");
  expose<contest_of>("contest_of");
  expose<first_draw>("first_draw");
  expose<drawn_curve>("drawn_curve");
  expose<exact_curve>("exact_curve");
  expose<best_on_validation>("best_on_validation");
  expose<placing_of>("placing_of");
  expose<standings_of>("standings_of");
}

}  // namespace wc::binding
