// What the Python box computes with. A generator outlives a call, and is known by its number.

#include <deque>

#include "learn/fit_logistic.hpp"
#include "marshal.hpp"
#include "stats/auc.hpp"
#include "stats/random.hpp"
#include "stats/require.hpp"
#include "stats/summary.hpp"
#include "stats/ziggurat.hpp"

namespace wc::binding {
namespace {

std::deque<Random>& generators() {
  static std::deque<Random> all;
  return all;
}

Index new_generator(Seed seed) {
  generators().emplace_back(seed);
  return static_cast<Index>(generators().size() - 1);
}

Random& generator(Index handle) {
  require(handle < generators().size(), "There is no such generator.");
  return generators()[handle];
}

template <typename Draw>
Numbers repeated(Index count, Draw draw) {
  Numbers values(count);
  for (double& value : values) value = draw();
  return values;
}

Numbers uniform(Index handle, Index count) {
  return repeated(count, [&] { return generator(handle).random(); });
}

Numbers integers(Index handle, Index count, int low, int high) {
  return repeated(count, [&] { return generator(handle).integers(low, high); });
}

Numbers normal(Index handle, Index count) {
  return repeated(count, [&] { return ziggurat_normal(generator(handle)); });
}

Indexes choice(Index handle, Index count, Index population) {
  const auto chosen = generator(handle).choice(population, count);
  return {chosen.begin(), chosen.end()};
}

Indexes permutation(Index handle, Index count) { return generator(handle).permutation(count); }
double median_of(const Numbers& values) { return median(values); }

double auc_of(const Numbers& scores, const Numbers& labels) {
  return auc(scores, std::vector<std::uint8_t>(labels.begin(), labels.end()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(tools) {
  expose<new_generator>("new_generator");
  expose<uniform>("draw_uniform");
  expose<integers>("draw_integers");
  expose<normal>("draw_normal");
  expose<choice>("draw_choice");
  expose<permutation>("draw_permutation");
  expose<median_of>("median_of");
  expose<fit_logistic>("fit_logistic");
  expose<auc_of>("auc_of");
}

}  // namespace wc::binding
