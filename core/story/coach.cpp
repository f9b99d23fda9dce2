#include "story/coach.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "stats/require.hpp"
#include "story/trend.hpp"

namespace wc {
namespace {

constexpr Index budget = 3;
constexpr std::array<Index, budget + 1> settings_bought{2, 15, 80, 300};
constexpr std::array<Index, budget + 1> rows_bought{40, 200, 1200, 8000};

constexpr double mean_accuracy = 0.7;
constexpr double skill_sd = 0.025;

// What happens to the settings between validation and use.
struct Change {
  double shift = 0;  // Of every accuracy.
  double kept = 1;   // The correlation of a setting's skill before and after.
};

Change change_of(const Spending& spending, bool drifts) {
  const bool retrains = spending.on_retraining > 0;
  if (!drifts) return {.shift = retrains ? 0.005 : 0};
  return retrains ? Change{.shift = -0.01, .kept = 0.8} : Change{.shift = -0.06, .kept = 0.3};
}

// The validation scores, and each setting's accuracy before any change.
Season validate(const Purchase& bought, Random& random) {
  Season season;
  for (Index setting = 0; setting < bought.settings; ++setting) {
    const double accuracy = mean_accuracy + skill_sd * random.normal();
    // The count of right answers is binomial, which is close to normal from 40 rows on.
    const double spread = std::sqrt(bought.rows * accuracy * (1 - accuracy));
    const double right = std::round(bought.rows * accuracy + spread * random.normal());
    season.truth.push_back(accuracy);
    season.validation.push_back(std::min(1.0, right / bought.rows));
    if (season.validation.back() > season.validation[season.winner]) season.winner = setting;
  }
  return season;
}

double expected_after(const Change& change, double accuracy) {
  return mean_accuracy + change.shift + change.kept * (accuracy - mean_accuracy);
}

double mean_truth(const Spending& spending, bool drifts) {
  constexpr Index seasons = 1000;
  Random random(0);
  double total = 0;
  for (Index played = 0; played < seasons; ++played) {
    const Season season = validate(purchase_of(spending), random);
    total += season.truth[season.winner];
  }
  return expected_after(change_of(spending, drifts), total / seasons);
}

}  // namespace

Purchase purchase_of(const Spending& spending) {
  const Index spent = spending.on_settings + spending.on_rows + spending.on_retraining;
  require(std::max({spent, spending.on_settings, spending.on_rows}) <= budget,
          "That is more than the budget.");
  return {.settings = settings_bought.at(spending.on_settings),
          .rows = rows_bought.at(spending.on_rows),
          .coins_left = budget - spent};
}

Season play_season(const Spending& spending, bool drifts, Seed seed) {
  Random random(seed);
  Season season = validate(purchase_of(spending), random);
  const Change change = change_of(spending, drifts);
  const double new_skill_sd = skill_sd * std::sqrt(1 - change.kept * change.kept);
  for (double& truth : season.truth) {
    truth = expected_after(change, truth) + new_skill_sd * random.normal();
  }
  season.blind = expected_after(change, mean_accuracy);
  return season;
}

int report_trend(double report, double truth) {
  // Both are shown to a tenth of a point, and the verdict must agree with what is shown.
  return trend_of(std::round(1000 * report) - std::round(1000 * truth), 20);
}

Review review_spending(const Spending& spending, bool drifts) {
  Review review;
  review.own = mean_truth(spending, drifts);
  for (const Index on_retraining : {Index{0}, Index{1}}) {
    for (Index on_rows = 0; on_rows + on_retraining <= budget; ++on_rows) {
      const Spending other{.on_settings = budget - on_retraining - on_rows,
                           .on_rows = on_rows,
                           .on_retraining = on_retraining};
      const double truth = mean_truth(other, drifts);
      if (truth <= review.best) continue;
      review.best = truth;
      review.best_spending = other;
    }
  }
  review.is_near_best = score_trend(review.own - review.best) >= 0;
  return review;
}

}  // namespace wc
