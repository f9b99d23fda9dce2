#include "story/fall.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/near.hpp"

namespace wc::test {

TEST_CASE("a fall is a harder test, luck and the rest", "[story]") {
  const Pairs cut{.validation = {0.6, 0.8}, .test = {0.7, 0.5}};
  // On the halving, the winner leads by 0.1 where it is chosen and by 0.06 where it is judged.
  const Pairs halving{.validation = {0.6, 0.8}, .test = {0.64, 0.76}};
  const Fall fall = fall_at(cut, {halving}, 2);
  CHECK_THAT(fall.validation, near(0.8));
  CHECK_THAT(fall.harder, near(-0.1));
  CHECK_THAT(fall.luck, near(-0.04));
  CHECK_THAT(fall.unsuited, near(-0.16));
  CHECK_THAT(fall.test, near(0.5));
}

TEST_CASE("the real cut is placed among the deals, whichever way the metric runs", "[story]") {
  for (const bool higher : {true, false}) {
    const auto leading_by = [&](double lead) {
      return Pairs{.validation = {0, 1}, .test = {-lead, lead}, .metric = unnamed_metric(higher)};
    };
    const std::vector deals{leading_by(1), leading_by(3)};
    const Deals found = deal_leads(leading_by(-2), deals, {1, 2});
    CHECK(found.real == Numbers{0, -2});
    CHECK(found.dealt == std::vector<Numbers>{{0, 1}, {0, 3}});
    CHECK(found.finding == Among::below);
    CHECK(found.behind == 0);
    CHECK(deal_leads(leading_by(1), {leading_by(-1), leading_by(1)}, {2}).behind == 1);
    CHECK(deal_leads(leading_by(3), deals, {2}).finding == Among::within);
    CHECK(deal_leads(leading_by(4), deals, {2}).finding == Among::above);
  }
}

}  // namespace wc::test
