#include "marshal.hpp"
#include "selection/curse.hpp"
#include "selection/order.hpp"
#include "selection/standings.hpp"
#include "stats/summary.hpp"

namespace wc::binding {

using emscripten::register_type;
using emscripten::value_object;

// What first/selection.cpp leaves out, because no first screen calls it.
EMSCRIPTEN_BINDINGS(more_selection) {
  value_object<Spread>("Spread")
      .field("mean", &Spread::mean)
      .field("sd", &Spread::sd)
      .field("low", &Spread::low)
      .field("high", &Spread::high);
  value_object<Halves>("Halves").field("choose", &Halves::choose).field("judge", &Halves::judge);
  register_type<std::vector<Curve>>("Outcome[][]");
  value_object<Order>("Order")
      .field("rank_corr", &Order::rank_corr)
      .field("finding", Words<&Order::finding>::get, Words<&Order::finding>::set);

  expose<spread_of>("spread_of");
  expose<tabulate>("tabulate");
  expose<pairs_on>("pairs_on");
  expose<mean_curve>("mean_curve");
  expose<pairs_among>("pairs_among");
  expose<order_of>("order_of");
}

}  // namespace wc::binding
