// The one object that outlives a call. The worker pool holds it by number and closes it.

#include "search/scorer.hpp"

#include <map>

#include "labels.hpp"
#include "marshal.hpp"
#include "search/cut.hpp"
#include "stats/require.hpp"

namespace wc::binding {
namespace {

// Where workers are forbidden, several searches share one core.
std::map<Index, Scorer>& open_scorers() {
  static std::map<Index, Scorer> all;
  return all;
}

Scorer& scorer(Index handle) {
  const auto found = open_scorers().find(handle);
  require(found != open_scorers().end(), "The search has been closed.");
  return found->second;
}

Index open_scorer(const TypedArray<double>& values, const Labels& labels,
                  const std::vector<Fold>& folds, const Judging& judging) {
  static Index next = 0;
  Dataset data{.values = numbers_from<double>(values), .labels = {}};
  set_labels(data, labels);
  open_scorers().try_emplace(next, std::move(data), folds, judging);
  return next++;
}

void close_scorer(Index handle) { open_scorers().erase(handle); }
void begin(Index handle, const Candidate& candidate) { scorer(handle).begin(candidate); }
bool advance(Index handle) { return scorer(handle).advance(); }
Numbers totals(Index handle) { return scorer(handle).totals(); }
Numbers raw_scores(Index handle) { return scorer(handle).raw_scores(); }
std::vector<Part> parts(Index handle, const Cut& cut) {
  return describe_parts(scorer(handle).data(), cut);
}

}  // namespace

EMSCRIPTEN_BINDINGS(scorer) {
  emscripten::value_object<Judging>("Judging")
      .field("metric", &Judging::metric)
      .field("has_holdout", &Judging::has_holdout)
      .field("validation_blocks", &Judging::validation_blocks);
  emscripten::value_object<Candidate>("Candidate")
      .field("trees", &Candidate::trees)
      .field("stopping_seed", &Candidate::stopping_seed)
      .field("logit_c", &Candidate::logit_c)
      .field("columns", &Candidate::columns)
      .field("refit", &Candidate::refit);

  expose<open_scorer>("open_scorer");
  expose<close_scorer>("close_scorer");
  expose<begin>("begin_candidate");
  expose<advance>("advance");
  expose<totals>("totals");
  expose<raw_scores>("raw_scores");
  expose<parts>("describe_parts");
  expose<block_weights>("block_weights");
}

}  // namespace wc::binding
