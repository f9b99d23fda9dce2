#include "selection/study.hpp"

#include <array>

#include "codes.hpp"
#include "datasets/filled_days.hpp"
#include "marshal.hpp"
#include "selection/bets.hpp"
#include "selection/study_plan.hpp"
#include "trading/study_gains.hpp"

namespace wc::binding {
namespace {

constexpr std::array study_findings{"leak", "skill", "no contest", "luck", "unconfirmed"};
constexpr std::array fold_reasons{"no lead",    "luck",          "below control",
                                  "above both", "above control", "above chance"};
constexpr std::array holdout_reasons{"chance", "hindsight", "holds"};
constexpr std::array misses{"nothing", "untried", "unchosen", "faint"};

double evidence(const Numbers& guesses, const Numbers& labels, double span) {
  return bets_evidence(guesses, labels, span);
}

}  // namespace

using emscripten::value_object;

EMSCRIPTEN_BINDINGS(study) {
  using Found = Code<&StudyVerdict::finding, study_findings>;
  using FoldReason = Code<&StudyVerdict::on_folds, fold_reasons>;
  using HoldoutReason = Code<&StudyVerdict::on_holdout, holdout_reasons>;
  using Miss = Code<&StudyVerdict::missed, misses>;
  Found::declare();
  FoldReason::declare();
  HoldoutReason::declare();
  Miss::declare();
  value_object<StudyShape>("StudyShape")
      .field("folds", &StudyShape::folds)
      .field("horizon", &StudyShape::horizon)
      .field("holdout", &StudyShape::holdout);
  value_object<KnownSignal>("KnownSignal")
      .field("strength", &KnownSignal::strength)
      .field("models", &KnownSignal::models);
  value_object<StudyScores>("StudyScores")
      .field("validation", &StudyScores::validation)
      .field("control", &StudyScores::control)
      .field("walking", &StudyScores::walking)
      .field("chance_on_folds", &StudyScores::chance_on_folds)
      .field("holdout", &StudyScores::holdout)
      .field("bets", &StudyScores::bets)
      .field("chance", &StudyScores::chance)
      .field("span", &StudyScores::span)
      .field("signal", &StudyScores::signal);
  value_object<StudyVerdict>("StudyVerdict")
      .field("finding", Found::get, Found::set)
      .field("on_folds", FoldReason::get, FoldReason::set)
      .field("on_holdout", HoldoutReason::get, HoldoutReason::set)
      .field("missed", Miss::get, Miss::set)
      .field("mean", &StudyVerdict::mean)
      .field("sigma", &StudyVerdict::sigma)
      .field("formula", &StudyVerdict::formula)
      .field("exact", &StudyVerdict::exact)
      .field("share", &StudyVerdict::share);
  value_object<GainCurve>("GainCurve")
      .field("rows", &GainCurve::rows)
      .field("dollars", &GainCurve::dollars)
      .field("bar", &GainCurve::bar);

  expose<study_gains>("study_gains");
  expose<judge_study>("judge_study");
  expose<evidence>("bets_evidence");
  expose<purge_gap>("purge_gap");
  expose<fills_folds>("fills_folds");
  expose<ample_rows>("ample_rows");
  expose<shifted_labels>("shifted_labels");
  expose<measured_span>("measured_span");
  expose<traded_days>("traded_days");
  expose<open_days>("open_days");
}

}  // namespace wc::binding
