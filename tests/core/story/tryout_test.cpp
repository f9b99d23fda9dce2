#include "story/tryout.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "support/near.hpp"

namespace wc::test {
namespace {

constexpr Sport sport{.runners = 20, .skill = 3, .wind = 4, .hills = 0};

// The expected largest of n standard normal values (Harter's tables, 1961).
constexpr double best_of_20 = 1.86748;
constexpr double best_of_200 = 2.74604;

}  // namespace

// Results have an sd of 5, and skill is 9/25 of their variance. Each tolerance is over four
// standard errors.
TEST_CASE("a winner keeps skill's share of her lead", "[story]") {
  const Signings few = hold_tryouts(sport, 20000, 0);
  CHECK_THAT(few.lead, near(5 * best_of_20, 0.1));
  CHECK_THAT(few.skill, near(5 * best_of_20 * 9 / 25, 0.1));
  CHECK_THAT(few.next, near(5 * best_of_20 * 9 / 25, 0.15));
  CHECK(few.season == few.skill);
  // Her skill has a mean of 3.36 and an sd of 2.58, so about a tenth of winners are below average.
  CHECK_THAT(few.behind / 20000.0, near(0.096, 0.01));

  const Signings many = hold_tryouts({.runners = 200, .skill = 3, .wind = 4, .hills = 0}, 2000, 0);
  CHECK_THAT(many.lead, near(5 * best_of_200, 0.25));
  CHECK_THAT(many.skill, near(5 * best_of_200 * 9 / 25, 0.25));
}

TEST_CASE("without wind there is no curse, and hills reverse skill", "[story]") {
  const Signings calm = hold_tryouts({.runners = 20, .skill = 3, .wind = 0, .hills = 0}, 50, 1);
  CHECK(calm.first == calm.second);
  CHECK(calm.worse == 0);

  const Signings steep = hold_tryouts({.runners = 20, .skill = 3, .wind = 0, .hills = 1}, 50, 1);
  CHECK_THAT(steep.next, near(-steep.lead));
  CHECK_THAT(steep.season, near(-steep.lead));
  CHECK(steep.worse == 50);
  CHECK(steep.behind == 50);
}

TEST_CASE("one tryout is the first of many, and names its winner and each runner's trend",
          "[story]") {
  for (Seed seed = 0; seed < 20; ++seed) {
    const Tryout tryout = hold_tryout(sport, seed);
    CHECK(tryout.first[tryout.winner] == *std::ranges::max_element(tryout.first));
    for (Index runner = 0; runner < sport.runners; ++runner) {
      const double change = tryout.second[runner] - tryout.first[runner];
      CHECK(tryout.trends[runner] == int{change > 2} - int{change < -2});
    }
    CHECK(hold_tryouts(sport, 3, seed).second[0] == tryout.second[tryout.winner]);
  }
  CHECK_THROWS(hold_tryout({}, 0));
}

}  // namespace wc::test
