#include "selection/strategies.hpp"

#include <algorithm>
#include <utility>

#include "selection/windows.hpp"
#include "stats/require.hpp"

namespace wc {
namespace {

constexpr Index outer_windows = 3;

Curve leader_curve(const Leaders& leaders, const Indexes& ks) {
  Curve curve;
  for (const Index k : ks) {
    Outcome point{.k = k, .validation = undefined, .test = undefined};
    for (const Leader& leader : leaders) {
      if (leader.k <= k) point = {.k = k, .validation = leader.validation, .test = leader.test};
    }
    curve.push_back(point);
  }
  return curve;
}

StrategyCurve over_seeds(const std::vector<Curve>& runs) {
  StrategyCurve result;
  result.curve = mean_curve(runs);
  for (std::size_t point = 0; point < result.curve.size(); ++point) {
    Numbers tests;
    for (const Curve& run : runs) tests.push_back(run[point].test);
    result.spreads.push_back(spread_of(tests));
  }
  return result;
}

}  // namespace

Leaders leaders_of(const Pairs& tried) {
  Leaders leaders;
  for (Index i = 0; i < tried.validation.size(); ++i) {
    if (leaders.empty() || tried.metric.better(tried.validation[i], leaders.back().validation)) {
      leaders.push_back({.k = i + 1, .validation = tried.validation[i], .test = tried.test.at(i)});
    }
  }
  return leaders;
}

Pairs pairs_by(const std::string& strategy, const Pairs& plain, const Experiments& experiments,
               Index windows) {
  Pairs pairs = plain;
  const ScoreTable& forward = experiments.windows;
  if (strategy == "refit") {
    pairs.test = scores_on(experiments.refit, {0});
  } else if (strategy == "two_windows") {
    pairs.validation = mean_of_two(scores_on(experiments.earlier, {0}), plain.validation);
  } else if (strategy == "forward_windows") {
    pairs.validation = scores_on(forward, last_windows(forward, windows));
  } else if (strategy == "nested") {
    pairs.validation = scores_on(forward, range(0, forward.blocks()));
    pairs.test = scores_on(experiments.refit, {0});
  } else if (strategy == "reverse") {
    std::swap(pairs.validation, pairs.test);
  } else {
    require(strategy == "one_window", "This strategy has no single set of pairs.");
  }
  return pairs;
}

StrategyCurve choose_by(const std::string& strategy, const Pairs& plain,
                        const Experiments& experiments, Index windows, const Indexes& ks) {
  std::vector<Curve> runs;
  if (strategy == "tpe") {
    for (const Leaders& leaders : experiments.tpe) runs.push_back(leader_curve(leaders, ks));
    return over_seeds(runs);
  }
  if (strategy == "early_stopping") {
    for (const ScoreTable& table : experiments.early_stopping) {
      runs.push_back(exact_curve(pairs_on(table, {.choose = {0}, .judge = {1}}), ks));
    }
    return over_seeds(runs);
  }
  StrategyCurve result;
  result.curve = exact_curve(pairs_by(strategy, plain, experiments, windows), ks);
  if (strategy == "nested") {
    for (const Outcome& point : nested_curve(experiments.windows, outer_windows, ks)) {
      result.estimates.push_back(point.test);
    }
  }
  return result;
}

LargerGain larger_gain(double retraining, const Numbers& choosing, const Spread& luck) {
  const double chance = 2 * luck.sd;
  double best = 0;
  for (const double gain : choosing) best = std::max(best, gain);
  const double retrained = std::max(retraining, 0.0);
  if (retrained > best + chance) return {.chance = chance, .finding = Larger::retraining};
  if (best > retrained + chance) return {.chance = chance, .finding = Larger::choosing};
  const bool both_gain = std::min(best, retrained) > chance;
  return {.chance = chance, .finding = both_gain ? Larger::both : Larger::neither};
}

}  // namespace wc
