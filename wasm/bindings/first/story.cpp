#include "marshal.hpp"
#include "selection/plays.hpp"
#include "story/trend.hpp"
#include "story/tryout.hpp"

namespace wc::binding {

using emscripten::value_object;

EMSCRIPTEN_BINDINGS(story) {
  value_object<Sport>("Sport")
      .field("runners", &Sport::runners)
      .field("skill", &Sport::skill)
      .field("wind", &Sport::wind)
      .field("hills", &Sport::hills);
  value_object<Tryout>("Tryout")
      .field("skill", &Tryout::skill)
      .field("first", &Tryout::first)
      .field("second", &Tryout::second)
      .field("winner", &Tryout::winner)
      .field("trends", &Tryout::trends);
  value_object<Signings>("Signings")
      .field("first", &Signings::first)
      .field("second", &Signings::second)
      .field("seasons", &Signings::seasons)
      .field("worse", &Signings::worse)
      .field("behind", &Signings::behind)
      .field("lead", &Signings::lead)
      .field("skill", &Signings::skill)
      .field("next", &Signings::next)
      .field("season", &Signings::season);
  value_object<Picks>("Picks")
      .field("test", &Picks::test)
      .field("gap", &Picks::gap)
      .field("mean", &Picks::mean);
  value_object<Plays>("Plays")
      .field("winners", &Plays::winners)
      .field("blind", &Plays::blind)
      .field("last_drawn", &Plays::last_drawn)
      .field("last_winner", &Plays::last_winner);

  expose<hold_tryout>("hold_tryout");
  expose<hold_tryouts>("hold_tryouts");
  expose<play_draws>("play_draws");
  expose<score_trend>("score_trend");
}

}  // namespace wc::binding
