#include "audit/verdict.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "selection/bootstrap.hpp"
#include "stats/student.hpp"
#include "support/files.hpp"
#include "support/near.hpp"

namespace wc::test {
namespace {

using Scores = std::vector<Numbers>;

Evidence evidence_of(const Scores& scores, Unit unit = Unit::fold, bool higher = true) {
  Evidence evidence;
  evidence.table = tabulate(scores, Numbers(scores[0].size(), 1));
  evidence.table.unit = unit;
  evidence.table.metric = unnamed_metric(higher);
  evidence.scores = scores_on(evidence.table, range(0, evidence.table.blocks()));
  return evidence;
}

Estimate estimate_of(const Evidence& evidence) {
  return judge(evidence).estimate.value_or(Estimate{});
}

// Each candidate's truth plus noise, of which the standard error of the mean is 1.
Scores simulate(const Numbers& truths, Index blocks, double memory, Random& random) {
  const double sd = std::sqrt(blocks * (1 - memory) / (1 + memory));
  Scores scores;
  for (const double truth : truths) {
    Numbers& row = scores.emplace_back();
    double noise = random.normal();
    for (Index block = 0; block < blocks; ++block) {
      noise = memory * noise + std::sqrt(1 - memory * memory) * random.normal();
      row.push_back(truth + sd * noise);
    }
  }
  return scores;
}

// Sums up many searches whose truth is known.
class Record {
 public:
  void add(const Evidence& evidence, const Numbers& truths) {
    const Verdict verdict = judge(evidence);
    const Estimate estimate = verdict.estimate.value_or(Estimate{});
    const double truth = truths[verdict.winner];
    const double best = std::ranges::max(truths);
    covered.push_back(estimate.low <= truth && truth <= estimate.high ? 1 : 0);
    real.push_back(verdict.finding == Finding::real ? 1 : 0);
    best_is_tied.push_back(
        std::ranges::any_of(verdict.tied, [&](Index i) { return truths[i] == best; }) ? 1 : 0);
    left_ += estimate.score - truth;
    naive_ += evidence.scores[verdict.winner] - truth;
  }
  [[nodiscard]] double bias_left() const { return left_ / naive_; }

  Numbers covered;
  Numbers real;
  Numbers best_is_tied;

 private:
  double left_ = 0;
  double naive_ = 0;
};

Numbers truths_of(Index count, double spread, Random& random) {
  Numbers truths(count);
  for (double& truth : truths) truth = spread * random.normal();
  return truths;
}

}  // namespace

TEST_CASE("Student's 95% points are those of the tables", "[audit]") {
  CHECK_THAT(student_95(1), near(6.314, 0.001));
  CHECK_THAT(student_95(2), near(2.920, 0.012));
  CHECK_THAT(student_95(4), near(2.132, 0.001));
  CHECK_THAT(student_95(30), near(1.697, 0.001));
}

TEST_CASE("a lead that is the same in every fold is real, with a t interval", "[audit]") {
  const Verdict verdict = judge(evidence_of({{8, 10, 12}, {10, 12, 14}, {4, 6, 8}}));
  CHECK(verdict.finding == Finding::real);
  CHECK(verdict.tied == Indexes{1});
  CHECK(verdict.wins_again == 1);
  const Estimate estimate = verdict.estimate.value_or(Estimate{});
  CHECK_THAT(estimate.score, near(12));
  CHECK_THAT(estimate.high, near(12 + 2.353 * 2 / std::sqrt(3), 0.02));
}

TEST_CASE("a lead that is lost in the noise is luck, and all are tied", "[audit]") {
  const Verdict verdict = judge(evidence_of({{20, 10, 15.3}, {10, 15, 20}, {15, 20, 9.7}}));
  CHECK(verdict.finding == Finding::luck);
  CHECK(verdict.tied == Indexes{0, 1, 2});
  CHECK_THAT(verdict.estimate.value_or(Estimate{}).score, near(15));
}

TEST_CASE("the margin is a paired t test's, with Nadeau and Bengio's factor", "[audit]") {
  Evidence evidence = evidence_of({{9, 8, 9, 8, 9, 8}, {4, 5, 4, 5, 4, 5}});
  const double sd = std::sqrt(1.2);
  CHECK_THAT(judge(evidence).margins[1], near(2.015 * sd * std::sqrt(1.0 / 6 + 1.0 / 4), 0.002));
  evidence.folds = 2;
  CHECK_THAT(judge(evidence).margins[1], near(2.015 * sd * std::sqrt(1.0 / 6 + 1), 0.002));
  evidence.table.unit = Unit::item;
  CHECK_THAT(judge(evidence).margins[1], near(2.015 * sd * std::sqrt(1.0 / 6), 0.002));
}

TEST_CASE("the lead over a baseline is real exactly where the baseline is not tied", "[audit]") {
  Random random(1);
  Evidence evidence = evidence_of(simulate(truths_of(20, 3, random), 5, 0, random));
  const Indexes tied = judge(evidence).tied;
  REQUIRE((tied.size() > 1 && tied.size() < 20));
  for (const Index baseline : range(0, 20)) {
    evidence.baseline = baseline;
    CHECK((judge(evidence).finding == Finding::real) == (std::ranges::count(tied, baseline) == 0));
  }
}

TEST_CASE("trials that diverge, in all folds or in one, leave the estimate alone", "[audit]") {
  Scores losses{{0.44, 0.43, 0.41, 0.44, 0.42},
                {0.43, 0.45, 0.44, 0.43, 0.44},
                {0.48, 0.49, 0.47, 0.46, 0.47}};
  const Estimate before = estimate_of(evidence_of(losses, Unit::fold, false));
  losses.push_back({0.4, 0.4, 0.4, 0.4, 2});
  for (const double size : {9.0, 1e3, 1e9, 1e30, 1e200}) {
    losses.push_back({size, 3 * size, size / 9, size, size});
  }
  const Verdict after = judge(evidence_of(losses, Unit::fold, false));
  CHECK(after.estimate.value_or(Estimate{}).score == before.score);
  CHECK(after.estimate.value_or(Estimate{}).high == before.high);
  CHECK(std::ranges::max(after.tied) <= 3);
}

TEST_CASE("a lone candidate has an interval within the metric's bounds, but no finding",
          "[audit]") {
  Evidence evidence = evidence_of({{1, 0.9, 1}, {1, 0.9, 1}});
  CHECK(estimate_of(evidence).high > 1);
  evidence.table.metric = metric_named("accuracy");
  CHECK(estimate_of(evidence).high == 1);
  CHECK(judge(evidence).finding == Finding::cannot_tell);
  CHECK(!judge(evidence).wins_again);
}

TEST_CASE("the verdict on the lesson's search agrees with its bootstrap", "[audit]") {
  const ScoreTable& table = stored_search().table;
  const Bootstrap days = bootstrap(table, 0);
  const Verdict verdict = judge_table(table);
  CHECK(verdict.winner == days.winner);
  CHECK_THAT(verdict.wins_again.value_or(0), near(days.wins_again, 0.1));
  CHECK(verdict.finding != Finding::real);
}

TEST_CASE("a perfect score on a few items is not certain", "[audit]") {
  const Verdict verdict = judge(evidence_of({{1, 1, 1}, {0, 0, 0}}, Unit::item));
  CHECK(verdict.finding != Finding::real);
  CHECK(verdict.estimate.value_or(Estimate{}).low < 0.5);
}

TEST_CASE("on items, independent or in time order, the truth is covered", "[audit]") {
  const double spread = GENERATE(0.0, 1.0);
  const double memory = GENERATE(0.0, 0.7);
  Random random(2);
  Record record;
  for (int run = 0; run < 150; ++run) {
    const Numbers truths = truths_of(20, spread, random);
    const Scores scores = simulate(truths, memory > 0 ? 600 : 40, memory, random);
    record.add(evidence_of(scores, memory > 0 ? Unit::period : Unit::item), truths);
  }
  CAPTURE(spread, memory);
  CHECK(mean(record.covered) >= 0.85);
  CHECK(std::abs(record.bias_left()) <= 0.3);
  CHECK(mean(record.best_is_tied) >= 0.9);
  if (spread == 0) CHECK(mean(record.real) <= 0.05);
}

TEST_CASE("given the noise, lone scores give an interval that covers the truth", "[audit]") {
  const double spread = GENERATE(0.0, 1.0, 3.0);
  Random random(3);
  Record record;
  for (int run = 0; run < 1000; ++run) {
    const Numbers truths = truths_of(50, spread, random);
    Evidence evidence;
    for (const double truth : truths) evidence.scores.push_back(truth + random.normal());
    evidence.noise = 1;
    record.add(evidence, truths);
  }
  CAPTURE(spread);
  CHECK(mean(record.covered) >= 0.85);
  CHECK(record.bias_left() <= 0.3);
  if (spread == 0) CHECK(mean(record.real) <= 0.05);
}

TEST_CASE("evidence with no score, or with parts that do not fit, is refused", "[audit]") {
  Evidence evidence;
  CHECK_THROWS(judge(evidence));
  evidence.scores = {1, 2};
  CHECK(judge(evidence).finding == Finding::cannot_tell);
  evidence.baseline = 2;
  CHECK_THROWS(judge(evidence));
}

}  // namespace wc::test
