#include "selection/strategies.hpp"

#include <array>

#include "codes.hpp"
#include "marshal.hpp"
#include "search/grid.hpp"
#include "search/tpe.hpp"
#include "selection/truth.hpp"
#include "selection/windows.hpp"

namespace wc::binding {

using emscripten::register_type;
using emscripten::value_object;

constexpr std::array larger_names{"retraining", "choosing", "both", "neither"};

EMSCRIPTEN_BINDINGS(strategies) {
  register_type<std::vector<ScoreTable>>("ScoreTable[]");
  register_type<std::vector<Spread>>("Spread[]");
  value_object<Leader>("Leader")
      .field("k", &Leader::k)
      .field("validation", &Leader::validation)
      .field("test", &Leader::test);
  register_type<Leaders>("Leader[]");
  register_type<std::vector<Leaders>>("Leader[][]");
  value_object<Experiments>("ExperimentTables")
      .field("earlier", &Experiments::earlier)
      .field("refit", &Experiments::refit)
      .field("windows", &Experiments::windows)
      .field("early_stopping", &Experiments::early_stopping)
      .field("tpe", &Experiments::tpe);
  value_object<StrategyCurve>("StrategyCurve")
      .field("curve", &StrategyCurve::curve)
      .field("spreads", &StrategyCurve::spreads)
      .field("estimates", &StrategyCurve::estimates);
  using Finding = Words<&Agreement::finding, Agreement>;
  register_type<Text<Agreement>>(R"("agree" | "disagree" | "cannot_tell")");
  value_object<Agreement>("Agreement")
      .field("rank_corr", &Agreement::rank_corr)
      .field("finding", Finding::get, Finding::set);
  value_object<Truth>("Truth")
      .field("pairs", &Truth::pairs)
      .field("rank_corr", &Truth::rank_corr)
      .field("before", &Truth::before)
      .field("after", &Truth::after);

  using Largest = Code<&LargerGain::finding, larger_names>;
  Largest::declare();
  value_object<LargerGain>("LargerGain")
      .field("chance", &LargerGain::chance)
      .field("finding", Largest::get, Largest::set);

  expose<larger_gain>("larger_gain");
  expose<pairs_by>("pairs_by");
  expose<choose_by>("choose_by");
  expose<agreement_of>("agreement_of");
  expose<window_agreement>("window_agreement");
  expose<halves_agreement>("halves_agreement");
  expose<known_truth>("known_truth");
  expose<next_tpe_round>("next_tpe_round");
  expose<leaders_of>("leaders_of");
  expose<expand_grid>("expand_grid");
}

}  // namespace wc::binding
