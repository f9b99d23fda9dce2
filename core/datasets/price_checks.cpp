#include "datasets/price_checks.hpp"

#include <algorithm>
#include <cmath>

namespace wc {
namespace {

constexpr std::size_t fewest_to_judge = 20;  // A month of trading days.

// The share of the values off the level that are on the other side of it from the one before.
double crossings(const Numbers& values, double level) {
  Numbers off = values;
  std::erase(off, level);
  if (off.size() < fewest_to_judge) return 0;
  double crossed = 0;
  for (std::size_t at = 1; at < off.size(); ++at) {
    crossed += (off[at] > level) != (off[at - 1] > level) ? 1 : 0;
  }
  return crossed / static_cast<double>(off.size());
}

bool are_far_apart(double a, double b) { return std::max(a, b) >= 5 * std::min(a, b); }

}  // namespace

SeriesKind kind_of_series(const Numbers& values) {
  const double about_zero = crossings(values, 0);
  if (about_zero <= 0.1 && crossings(values, 1) > 1.0 / 3) {
    return {.holds = Holds::doubtful, .unchanged = 1};
  }
  Numbers sizes = values;
  for (double& size : sizes) size = std::abs(size);
  const bool in_percent = spread_of(values).low <= -1 || mean(sizes) > 0.2;
  if (about_zero > 1.0 / 3) return {.holds = Holds::returns, .in_percent = in_percent};
  return {.holds = about_zero > 0.1 ? Holds::doubtful : Holds::prices, .in_percent = in_percent};
}

Numbers compounded(const Numbers& returns, const SeriesKind& kind) {
  Numbers prices;
  double price = 1;
  for (const double value : returns) {
    price *= 1 + (value - kind.unchanged) / (kind.in_percent ? 100 : 1);
    prices.push_back(price);
  }
  return prices;
}

Rows stray_prices(const Numbers& prices) {
  constexpr std::size_t window = 11;
  Rows strays;
  if (prices.size() < fewest_to_judge || !first_jump(prices)) return strays;
  for (Row day = 0; day < prices.size(); ++day) {
    const std::size_t first =
        std::min(day - std::min<std::size_t>(day, window / 2), prices.size() - window);
    const double usual = median(std::span(prices).subspan(first, window));
    if (are_far_apart(prices[day], usual)) strays.push_back(day);
  }
  return strays;
}

std::optional<Row> first_jump(const Numbers& prices) {
  const auto before = std::ranges::adjacent_find(prices, are_far_apart);
  if (before == prices.end()) return std::nullopt;
  return static_cast<Row>(before - prices.begin() + 1);
}

}  // namespace wc
