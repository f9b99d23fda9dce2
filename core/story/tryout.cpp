#include "story/tryout.hpp"

#include "stats/require.hpp"
#include "story/trend.hpp"

namespace wc {
namespace {

double later_skill(const Sport& sport, double skill) { return skill * (1 - 2 * sport.hills); }

Tryout hold(const Sport& sport, Random& random) {
  require(sport.runners > 0, "A tryout needs a runner.");
  Tryout tryout;
  for (Index runner = 0; runner < sport.runners; ++runner) {
    const double skill = sport.skill * random.normal();
    tryout.skill.push_back(skill);
    tryout.first.push_back(skill + sport.wind * random.normal());
    tryout.second.push_back(later_skill(sport, skill) + sport.wind * random.normal());
    tryout.trends.push_back(trend_of(tryout.second[runner] - tryout.first[runner], 2));
    if (tryout.first[runner] > tryout.first[tryout.winner]) tryout.winner = runner;
  }
  return tryout;
}

}  // namespace

Tryout hold_tryout(const Sport& sport, Seed seed) {
  Random random(seed);
  return hold(sport, random);
}

Signings hold_tryouts(const Sport& sport, Index tryouts, Seed seed) {
  Random random(seed);
  Signings signings;
  Numbers skills;
  for (Index held = 0; held < tryouts; ++held) {
    const Tryout tryout = hold(sport, random);
    skills.push_back(tryout.skill[tryout.winner]);
    signings.first.push_back(tryout.first[tryout.winner]);
    signings.second.push_back(tryout.second[tryout.winner]);
    if (signings.second.back() < signings.first.back()) ++signings.worse;
    signings.seasons.push_back(later_skill(sport, skills.back()));
    if (signings.seasons.back() < 0) ++signings.behind;
  }
  signings.lead = mean(signings.first);
  signings.skill = mean(skills);
  signings.next = mean(signings.second);
  signings.season = mean(signings.seasons);
  return signings;
}

}  // namespace wc
