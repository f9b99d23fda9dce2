#include "datasets/market.hpp"
#include "datasets/shuffle.hpp"
#include "labels.hpp"
#include "marshal.hpp"
#include "search/cut.hpp"
#include "search/lead.hpp"
#include "search/settings.hpp"

namespace wc::binding {

using emscripten::register_type;
using emscripten::value_object;

EMSCRIPTEN_BINDINGS(search) {
  register_type<Labels>("Uint8Array | Float64Array");
  value_object<Dataset>("Cells")
      .field("values", Bulk<&Dataset::values>::get, Bulk<&Dataset::values>::set)
      .field("labels", get_labels, set_labels);
  value_object<Fold>("Fold")
      .field("train", Bulk<&Fold::train>::get, Bulk<&Fold::train>::set)
      .field("scored", Bulk<&Fold::scored>::get, Bulk<&Fold::scored>::set)
      .field("block_ends", &Fold::block_ends);
  register_type<std::vector<Fold>>("Fold[]");
  value_object<Cut>("Cut")
      .field("validation_start", &Cut::validation_start)
      .field("test_start", &Cut::test_start)
      .field("rows", &Cut::rows);
  value_object<Calendar>("Calendar")
      .field("days", Bulk<&Calendar::days>::get, Bulk<&Calendar::days>::set)
      .field("group_ends", Bulk<&Calendar::group_ends>::get, Bulk<&Calendar::group_ends>::set)
      .field("ordered", &Calendar::ordered);
  value_object<DailyPlan>("DailyPlan")
      .field("fold", &DailyPlan::fold)
      .field("table", &DailyPlan::table)
      .field("untrained_rows", &DailyPlan::untrained_rows)
      .field("can_judge", &DailyPlan::can_judge)
      .field("baseline", Words<&DailyPlan::baseline>::get, Words<&DailyPlan::baseline>::set);
  value_object<SearchLead>("SearchLead")
      .field("unable", &SearchLead::unable)
      .field("tied", &SearchLead::tied)
      .field("median", &SearchLead::median)
      .field("beats_baseline_on_validation", &SearchLead::beats_baseline_on_validation)
      .field("beats_baseline_on_test", &SearchLead::beats_baseline_on_test);
  value_object<Market>("Market")
      .field("rows", &Market::rows)
      .field("change_at", &Market::change_at)
      .field("signal", &Market::signal)
      .field("drift", &Market::drift);

  expose<draw_settings>("draw_settings");
  expose<window_fold>("window_fold");
  expose<three_way_cut>("three_way_cut");
  expose<between_groups>("between_groups");
  expose<cut_between_groups>("cut_between_groups");
  expose<search_lead>("search_lead");
  expose<judge_search>("judge_search");
  expose<shuffle_rows>("shuffle_rows");
  expose<sample_rows>("sample_rows");
  expose<plan_by_day>("plan_by_day");
  expose<simulate_market>("simulate_market");
}

}  // namespace wc::binding
