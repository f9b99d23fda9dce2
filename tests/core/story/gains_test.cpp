#include "story/gains.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "support/near.hpp"

namespace wc::test {

TEST_CASE("a gain is the mean lead over a blind pick", "[story]") {
  const Pair blind{.validation = 0.7, .test = 0.6};
  const Gain gain = gain_of(
      {blind, blind}, {{.validation = 0.8, .test = 0.61}, {.validation = 0.76, .test = 0.63}});
  CHECK_THAT(gain.promised, near(0.08));
  CHECK_THAT(gain.kept, near(0.02));
  CHECK_THAT(gain.share_error, near(0.125));
  CHECK_THAT(gain.share, near(0.25));

  const Gain none = gain_of({blind}, {blind});
  CHECK(std::isnan(none.share));
  CHECK(std::isnan(none.share_error));
  CHECK_THROWS(gain_of({blind}, {}));
  CHECK(gain_of({blind, blind}, {blind, {.validation = 0.8, .test = 0.5}}).behind == 1);
}

TEST_CASE("shares are compared between few rows and many", "[story]") {
  const SharesByRows found = shares_by_rows({40, 499, 500}, {0.1, 0.3, 0.6});
  CHECK_THAT(found.few, near(0.2));
  CHECK_THAT(found.many, near(0.6));
  CHECK(found.trend == 1);
  CHECK(shares_by_rows({40, 900}, {0.5, 0.45}).trend == 0);
}

}  // namespace wc::test
