#include "selection/study.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "datasets/filled_days.hpp"
#include "datasets/returns.hpp"
#include "selection/bets.hpp"
#include "selection/study_plan.hpp"
#include "stats/dependence.hpp"
#include "support/near.hpp"

namespace wc::test {

namespace {

const Numbers even{0.52, 0.54, 0.56, 0.58, 0.6};
const Numbers one_ahead{0.55, 0.55, 0.55, 0.55, 0.55, 0.55, 0.55, 0.6};

StudyScores study_of(const Numbers& validation, double control, double holdout, double bets = 3) {
  const Chance chance{.score = 0.5, .noise = 0.02};
  return {.validation = validation,
          .control = Numbers(validation.size(), control),
          .walking = {},
          .chance_on_folds = chance,
          .holdout = holdout,
          .bets = bets,
          .chance = chance,
          .signal = {}};
}

}  // namespace

TEST_CASE("skill needs the folds, the holdout's score and its bets", "[study]") {
  using enum StudyFinding;
  const auto check = [](const StudyScores& scores, StudyFinding finding, OnFolds on_folds) {
    const StudyVerdict verdict = judge_study(scores);
    CHECK(verdict.finding == finding);
    CHECK(verdict.on_folds == on_folds);
  };
  check(study_of(even, 0.59, 0.539), luck, OnFolds::luck);
  check(study_of(even, 0.59, 0.541), unconfirmed, OnFolds::luck);
  check(study_of({0.5, 0.5, 0.6, 0.6}, 0.52, 0.541), skill, OnFolds::above_control);
  check(study_of(one_ahead, 0.59, 0.541), skill, OnFolds::above_both);
  check(study_of(one_ahead, 0.59, 0.541, 1.9), unconfirmed, OnFolds::above_both);
  check(study_of(one_ahead, 0.59, 0.5), unconfirmed, OnFolds::above_both);
  check(study_of(one_ahead, 0.6, 0.5), luck, OnFolds::below_control);
  check(study_of({0.9, 0.9}, 0.9, 0.9), skill, OnFolds::above_chance);
  check(study_of({0.6}, 0.5, 0.5), no_contest, OnFolds::above_control);
  check(study_of({0.1, 0.1, 0.1}, 0.5, 0.5), no_contest, OnFolds::no_lead);

  StudyScores shuffled = study_of(even, 0.59, 0.5);
  shuffled.walking = {0.5};
  check(shuffled, leak, OnFolds::luck);
  shuffled.walking = {0.55};
  check(shuffled, luck, OnFolds::luck);
}

TEST_CASE("a known signal that is missed is missed for a reason", "[study]") {
  const auto missed = [](double holdout, const KnownSignal& signal) {
    StudyScores scores = study_of(one_ahead, 0.5, holdout);
    scores.signal = signal;
    return judge_study(scores).missed;
  };
  CHECK(missed(0.5, {0, {7}}) == Missed::nothing);
  CHECK(missed(0.6, {0.2, {}}) == Missed::nothing);
  CHECK(missed(0.5, {0.2, {}}) == Missed::untried);
  CHECK(missed(0.5, {0.2, {1}}) == Missed::unchosen);
  CHECK(missed(0.5, {0.2, {1, 7}}) == Missed::faint);
}

TEST_CASE("stakes add up to zero, and no later guess changes one", "[study]") {
  Numbers guesses = simulate_prices(200, 0, 1);
  const Numbers stakes = stakes_of(guesses);
  CHECK_THAT(mean(stakes), near(0, 1e-12));
  guesses[150] += 5;
  const Numbers changed = stakes_of(guesses);
  CHECK(std::ranges::mismatch(stakes, changed).in1 - stakes.begin() == 150);
  // The second day stakes 2, which the last two days take back; the third stakes 3.
  CHECK(stakes_of(Numbers{1, 3, 5, 9}) == Numbers{0, 2, 2, -4});
  CHECK(bets_evidence(Numbers(9, 0.1), Numbers{0, 1, 1, 0, 1, 0, 0, 1, 1}, 1) == 0);
}

TEST_CASE("betting against the price wins no more often than chance allows", "[study]") {
  constexpr Seed walks = 2000;
  int by_bets = 0;
  int by_hindsight = 0;
  for (Seed seed = 0; seed < walks; ++seed) {
    const Numbers prices = simulate_prices(401, 0, seed);
    Numbers guesses;
    Numbers labels;
    for (std::size_t day = 0; day + 1 < prices.size(); ++day) {
      guesses.push_back(-prices[day]);
      labels.push_back(prices[day + 1] > prices[day] ? 1 : 0);
    }
    by_bets += shows_skill(bets_evidence(guesses, labels, 1)) ? 1 : 0;
    by_hindsight += shows_skill(correlation(guesses, labels) * 20) ? 1 : 0;
  }
  CHECK(by_bets <= 0.05 * walks);
  CHECK(by_hindsight > 0.1 * walks);
}

TEST_CASE("the control shifts only the searched labels, and keeps both in each fold", "[study]") {
  const std::vector<Fold> folds{window_fold(4, {4, 9})};
  CHECK(shifted_labels({0, 1, 1, 0, 1, 0, 0, 0, 1, 7}, 9, folds) ==
        Numbers{0, 1, 0, 0, 0, 1, 0, 1, 1, 7});
  CHECK(shifted_labels({0, 1, 0, 0, 0, 0, 0, 1, 0, 7}, 9, folds) ==
        Numbers{0, 0, 0, 1, 0, 0, 1, 0, 0, 7});
}

TEST_CASE("the correlation time is that of an autoregression", "[study]") {
  Random random(1);
  Numbers slow{0};
  Numbers fast{0};
  while (slow.size() < 100'000) {
    fast.push_back(random.normal());
    slow.push_back(0.8 * slow.back() + random.normal());
  }
  CHECK(correlation_time(fast) == 1);
  CHECK_THAT(correlation_time(slow), near(1.8 / 0.2, 0.6));
  CHECK_THAT(correlation_time(slow, {fast, slow}), near(1.64 / 0.36, 0.3));
  CHECK_THAT(correlation_time(slow, {fast}), near(1, 0.1));
  CHECK(correlation_time(Numbers(50, 1)) == 1);
}

TEST_CASE("weekends are found however they were filled in, and nothing else is", "[study]") {
  const Numbers traded = simulate_prices(501, 0, 1);
  CHECK(traded_days(traded).size() == traded.size());
  using Fill = std::pair<double, double>;
  for (const auto& [saturday, sunday] : {Fill{0, 0}, Fill{1, 1}, Fill{1.0 / 3, 2.0 / 3}}) {
    Numbers prices;
    for (std::size_t day = 0; day < traded.size(); ++day) {
      prices.push_back(traded[day]);
      if (day % 5 != 4) continue;
      for (const double way : {saturday, sunday}) {
        prices.push_back(std::lerp(traded[day], traded[day + 1], way));
      }
    }
    Numbers kept;
    for (const Row day : traded_days(prices)) kept.push_back(prices[day]);
    CHECK(kept == traded);
  }
}

}  // namespace wc::test
