#include <array>

#include "codes.hpp"
#include "marshal.hpp"
#include "selection/halves.hpp"
#include "story/coach.hpp"
#include "story/fall.hpp"
#include "story/gains.hpp"
#include "story/guessers.hpp"

namespace wc::binding {

using emscripten::register_type;
using emscripten::value_object;

constexpr std::array amongs{"below", "within", "above"};

EMSCRIPTEN_BINDINGS(later_chapters) {
  value_object<Fall>("Fall")
      .field("validation", &Fall::validation)
      .field("harder", &Fall::harder)
      .field("luck", &Fall::luck)
      .field("unsuited", &Fall::unsuited)
      .field("test", &Fall::test);
  using Found = Code<&Deals::finding, amongs>;
  Found::declare();
  value_object<Deals>("Deals")
      .field("real", &Deals::real)
      .field("dealt", &Deals::dealt)
      .field("spreads", &Deals::spreads)
      .field("ends", &Deals::ends)
      .field("behind", &Deals::behind)
      .field("finding", Found::get, Found::set);
  value_object<Guessers>("Guessers")
      .field("first", &Guessers::first)
      .field("second", &Guessers::second)
      .field("winner", &Guessers::winner)
      .field("trends", &Guessers::trends)
      .field("expected_best", &Guessers::expected_best);
  value_object<Gain>("Gain")
      .field("promised", &Gain::promised)
      .field("kept", &Gain::kept)
      .field("share", &Gain::share)
      .field("share_error", &Gain::share_error)
      .field("behind", &Gain::behind);
  register_type<std::vector<Pair>>("Pair[]");
  value_object<SharesByRows>("SharesByRows")
      .field("many_from", &SharesByRows::many_from)
      .field("few", &SharesByRows::few)
      .field("many", &SharesByRows::many)
      .field("trend", &SharesByRows::trend);
  value_object<Spending>("Spending")
      .field("on_settings", &Spending::on_settings)
      .field("on_rows", &Spending::on_rows)
      .field("on_retraining", &Spending::on_retraining);
  value_object<Purchase>("Purchase")
      .field("settings", &Purchase::settings)
      .field("rows", &Purchase::rows)
      .field("coins_left", &Purchase::coins_left);
  value_object<Season>("Season")
      .field("validation", &Season::validation)
      .field("truth", &Season::truth)
      .field("winner", &Season::winner)
      .field("blind", &Season::blind);
  value_object<Review>("Review")
      .field("own", &Review::own)
      .field("best_spending", &Review::best_spending)
      .field("best", &Review::best)
      .field("is_near_best", &Review::is_near_best);

  expose<same_months>("same_months");
  expose<examine_guessers>("examine_guessers");
  expose<gain_of>("gain_of");
  expose<shares_by_rows>("shares_by_rows");
  expose<purchase_of>("purchase_of");
  expose<play_season>("play_season");
  expose<report_trend>("report_trend");
  expose<review_spending>("review_spending");
  expose<fall_of>("fall_of");
  expose<fall_at>("fall_at");
  expose<deal_leads>("deal_leads");
  expose<deal_gaps>("deal_gaps");
}

}  // namespace wc::binding
