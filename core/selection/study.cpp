#include "selection/study.hpp"

#include <algorithm>
#include <cmath>

#include "selection/bets.hpp"
#include "selection/luck.hpp"

namespace wc {
namespace {

OnFolds judge_folds(const StudyScores& scores, std::optional<double> share) {
  const double best = std::ranges::max(scores.validation);
  const double control = std::ranges::max(scores.control);
  const auto [chance, noise] = scores.chance_on_folds;
  const bool beats_formula = share && *share < mostly_luck;
  if (best > control && beats_formula) return OnFolds::above_both;
  // The control is one draw and may be unlucky, so its expectation is a floor under it.
  const double expected =
      chance + expected_best(static_cast<Index>(scores.control.size()), noise).exact;
  if (best > std::max(control, expected) + noise) {
    return share && *share < 1 ? OnFolds::above_both : OnFolds::above_control;
  }
  // Labels that follow a cycle, such as the hour of the day, can be learnt even when shifted.
  if (std::min(best, control) > expected + 2 * clear_errors * noise) return OnFolds::above_chance;
  if (!share) return OnFolds::no_lead;
  return beats_formula ? OnFolds::below_control : OnFolds::luck;
}

OnHoldout judge_holdout(const StudyScores& scores) {
  if (scores.holdout <= scores.chance.score + clear_errors * scores.chance.noise) {
    return OnHoldout::chance;
  }
  return shows_skill(scores.bets) ? OnHoldout::holds : OnHoldout::hindsight;
}

bool leaks(const StudyScores& scores, const Spread& models) {
  if (scores.walking.empty()) return false;
  const Spread walking = spread_of(scores.walking);
  const double leak = std::min(models.mean - walking.mean, models.high - scores.holdout);
  // Shuffled and walking folds score the same labels, so the labels' overlap cancels.
  return models.high > walking.high &&
         leak > clear_errors * scores.chance.noise / std::sqrt(scores.span);
}

// Skill needs both the folds and the holdout, since either can be lucky.
StudyFinding finding_of(OnFolds on_folds, OnHoldout on_holdout, bool has_lead) {
  const bool beats_luck = on_folds >= OnFolds::above_both;
  if (on_holdout == OnHoldout::holds) {
    return beats_luck ? StudyFinding::skill : StudyFinding::unconfirmed;
  }
  if (!has_lead) return StudyFinding::no_contest;
  return beats_luck ? StudyFinding::unconfirmed : StudyFinding::luck;
}

Missed missed_of(const StudyScores& scores, StudyFinding finding) {
  const auto& [strength, models] = scores.signal;
  if (strength == 0 || finding == StudyFinding::skill) return Missed::nothing;
  if (models.empty()) return Missed::untried;
  const auto winner = std::ranges::max_element(scores.validation) - scores.validation.begin();
  return std::ranges::count(models, winner) > 0 ? Missed::faint : Missed::unchosen;
}

}  // namespace

StudyVerdict judge_study(const StudyScores& scores) {
  const Spread models = spread_of(scores.validation);
  const bool differ = models.high > models.low;
  const double sigma = differ ? models.sd : 0;
  const ExpectedBest lead = expected_best(static_cast<Index>(scores.validation.size()), sigma);
  const auto share = luck_share(lead.formula, differ ? models.high - models.mean : 0);
  const OnFolds on_folds = judge_folds(scores, share);
  const OnHoldout on_holdout = judge_holdout(scores);
  const StudyFinding finding = leaks(scores, models)
                                   ? StudyFinding::leak
                                   : finding_of(on_folds, on_holdout, share.has_value());
  return {.finding = finding,
          .on_folds = on_folds,
          .on_holdout = on_holdout,
          .missed = missed_of(scores, finding),
          .mean = models.mean,
          .sigma = sigma,
          .formula = models.mean + lead.formula,
          .exact = models.mean + lead.exact,
          .share = share};
}

}  // namespace wc
