#include <array>

#include "codes.hpp"
#include "datasets/price_checks.hpp"
#include "marshal.hpp"

namespace wc::binding {

constexpr std::array series_kinds{"prices", "returns", "doubtful"};

EMSCRIPTEN_BINDINGS(prices) {
  using Held = Code<&SeriesKind::holds, series_kinds>;
  Held::declare();
  emscripten::value_object<SeriesKind>("SeriesKind")
      .field("holds", Held::get, Held::set)
      .field("in_percent", &SeriesKind::in_percent)
      .field("unchanged", &SeriesKind::unchanged);

  expose<kind_of_series>("kind_of_series");
  expose<compounded>("compounded");
  expose<stray_prices>("stray_prices");
  expose<first_jump>("first_jump");
}

}  // namespace wc::binding
