#include "audit/failures.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace wc {
namespace {

bool is_whole(double value) { return value == std::floor(value); }

// 999, 9999 and so on, of either sign.
bool is_nines(double value) {
  const double size = std::abs(value);
  return size >= 999 && size + 1 == std::pow(10, std::round(std::log10(size)));
}

}  // namespace

Numbers failure_codes(const Numbers& values, const Metric& metric, bool is_unnamed) {
  std::set<double> nines;
  std::set<double> negatives;
  double largest = undefined;
  bool has_positive = false;
  bool has_fraction = false;
  for (const double value : values) {
    if (!std::isfinite(value)) continue;
    if (is_nines(value)) {
      nines.insert(value);
      continue;
    }
    if (value < 0 && negatives.size() < 2) negatives.insert(value);
    largest = std::fmax(largest, std::abs(value));
    has_positive = has_positive || value > 0;
    has_fraction = has_fraction || !is_whole(value);
  }
  Numbers codes;
  for (const double code : nines) {
    if (9.9 * largest < std::abs(code)) codes.push_back(code);
  }
  // An unnamed score in whole points may well be -1.
  const bool has_floor = metric.low == 0 || (is_unnamed && has_fraction);
  if (has_floor && has_positive && negatives.size() == 1 && is_whole(*negatives.begin())) {
    codes.push_back(*negatives.begin());
  }
  return codes;
}

}  // namespace wc
