#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "story/coach.hpp"
#include "story/guessers.hpp"
#include "support/near.hpp"

namespace wc::test {

TEST_CASE("the best coin's expected score is that of the binomial", "[story]") {
  CHECK_THAT(examine_guessers(1, 30, 0).expected_best, near(0.5));
  // The better of two coins on two questions gets 0, 1 and 2 right in 1, 8 and 7 of 16 cases.
  CHECK_THAT(examine_guessers(2, 2, 0).expected_best, near(22.0 / 32));
  // The expected largest of 20 standard normal values is 1.86748 (Harter's tables, 1961).
  CHECK_THAT(examine_guessers(20, 10000, 0).expected_best, near(0.5 + 1.86748 * 0.005, 1e-5));
}

// Each tolerance is over four standard errors.
TEST_CASE("a crowned coin scores as expected, and then like any coin", "[story]") {
  Numbers first;
  Numbers second;
  for (Seed seed = 0; seed < 1000; ++seed) {
    const Guessers exam = examine_guessers(20, 20, seed);
    REQUIRE(exam.first[exam.winner] == std::ranges::max(exam.first));
    first.push_back(exam.first[exam.winner] / 20.0);
    second.push_back(exam.second[exam.winner] / 20.0);
  }
  CHECK_THAT(mean(first), near(examine_guessers(20, 20, 0).expected_best, 0.008));
  CHECK_THAT(mean(second), near(0.5, 0.015));
}

TEST_CASE("a plan's review agrees with theory, and with the seasons that are played", "[story]") {
  const Spending plan{.on_settings = 1, .on_rows = 1, .on_retraining = 1};
  // The best of 15 leads by 1.73591 sds, of which it keeps the correlation of skill and score.
  const double skill = 1.73591 * 0.025 * 0.025 / std::sqrt(0.025 * 0.025 + 0.21 / 200);
  CHECK_THAT(review_spending(plan, false).own, near(0.705 + skill, 0.003));
  CHECK_THAT(review_spending(plan, true).own, near(0.69 + 0.8 * skill, 0.003));

  Numbers truths;
  for (Seed seed = 0; seed < 2000; ++seed) {
    const Season season = play_season(plan, true, seed);
    truths.push_back(season.truth[season.winner]);
  }
  CHECK_THAT(mean(truths), near(0.69 + 0.8 * skill, 0.003));
}

TEST_CASE("retraining is worth its price only where the world drifts", "[story]") {
  const Spending balanced{.on_settings = 1, .on_rows = 2};
  CHECK(review_spending(balanced, false).is_near_best);
  CHECK(review_spending(balanced, false).best_spending.on_retraining == 0);
  CHECK_FALSE(review_spending(balanced, true).is_near_best);
  CHECK(review_spending(balanced, true).best_spending.on_retraining == 1);
  CHECK_FALSE(review_spending({.on_settings = 3}, false).is_near_best);
  CHECK_THROWS(purchase_of({.on_settings = 2, .on_rows = 2}));
}

TEST_CASE("a report is judged as its numbers are shown", "[story]") {
  CHECK(report_trend(0.745, 0.7246) == 0);
  CHECK(report_trend(0.746, 0.7246) == 1);
  CHECK(report_trend(0.704, 0.7246) == -1);
}

}  // namespace wc::test
