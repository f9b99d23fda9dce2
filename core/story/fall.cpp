#include "story/fall.hpp"

#include "selection/controls.hpp"
#include "stats/require.hpp"

namespace wc {
namespace {

Numbers test_leads(const Pairs& pairs, const Indexes& ks) {
  const double blind = exact_curve(pairs, {1})[0].test;
  Numbers leads;
  for (const Outcome& winner : exact_curve(pairs, ks)) {
    leads.push_back(pairs.metric.gain(winner.test, blind));
  }
  return leads;
}

Numbers gap_growths(const Pairs& pairs, const Indexes& ks) {
  const Outcome blind = exact_curve(pairs, {1})[0];
  Numbers growths;
  for (const Outcome& winner : exact_curve(pairs, ks)) {
    growths.push_back(pairs.metric.gain(winner.gap, blind.gap));
  }
  return growths;
}

Deals among_deals(const Pairs& cut, const std::vector<Pairs>& deals, const Indexes& ks,
                  Numbers (*measure)(const Pairs&, const Indexes&)) {
  require(!deals.empty() && !ks.empty(), "There must be a deal and a K to compare with.");
  Deals found;
  found.real = measure(cut, ks);
  for (const Pairs& deal : deals) found.dealt.push_back(measure(deal, ks));
  for (Index point = 0; point < ks.size(); ++point) {
    Numbers values;
    for (const Numbers& deal : found.dealt) values.push_back(deal[point]);
    found.spreads.push_back(spread_of(values));
  }
  found.ends = found.spreads.back();
  for (const Numbers& dealt : found.dealt) found.behind += dealt.back() < 0 ? 1 : 0;
  // Sums in another order differ in their last digits.
  constexpr double rounding = 1e-12;
  if (found.real.back() < found.ends.low - rounding) found.finding = Among::below;
  if (found.real.back() > found.ends.high + rounding) found.finding = Among::above;
  return found;
}

}  // namespace

Fall fall_of(const Pair& winner, const Pair& blind, double luck) {
  const double harder = blind.test - blind.validation;
  return {.validation = winner.validation,
          .harder = harder,
          .luck = 0 - luck,
          .unsuited = winner.test - winner.validation - harder + luck,
          .test = winner.test};
}

Fall fall_at(const Pairs& cut, const std::vector<Pairs>& validation_splits, Index k) {
  const Curve curve = exact_curve(cut, {1, k});
  return fall_of({.validation = curve[1].validation, .test = curve[1].test},
                 {.validation = curve[0].validation, .test = curve[0].test},
                 gap_split(cut, validation_splits, k).luck);
}

Deals deal_leads(const Pairs& cut, const std::vector<Pairs>& deals, const Indexes& ks) {
  return among_deals(cut, deals, ks, test_leads);
}

Deals deal_gaps(const Pairs& cut, const std::vector<Pairs>& deals, const Indexes& ks) {
  return among_deals(cut, deals, ks, gap_growths);
}

}  // namespace wc
