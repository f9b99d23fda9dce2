#include <array>

#include "codes.hpp"
#include "marshal.hpp"
#include "story/fall.hpp"

namespace wc::binding {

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
      .field("finding", Found::get, Found::set);

  expose<fall_of>("fall_of");
  expose<fall_at>("fall_at");
  expose<deal_leads>("deal_leads");
  expose<deal_gaps>("deal_gaps");
}

}  // namespace wc::binding
