#pragma once

// Whether a file's column holds prices, and which of them look like slips.

#include <optional>

#include "learn/dataset.hpp"
#include "stats/summary.hpp"

namespace wc {

// A price stays near the one before, while a return is above 0 one day and below it the next. A
// series that hops about 1 is doubtful: it may be growth factors, or the price of a pegged
// currency.
enum class Holds : std::uint8_t { prices, returns, doubtful };
struct SeriesKind {
  Holds holds = Holds::prices;
  bool in_percent = false;  // If they are returns.
  double unchanged = 0;     // If they are returns, the value of a day without change: 0 or 1.
};
SeriesKind kind_of_series(const Numbers& values);

// What 1 has grown to after each of these returns.
Numbers compounded(const Numbers& returns, const SeriesKind& kind);

// The places of the prices that are five times the median of the eleven round them, or a fifth.
Rows stray_prices(const Numbers& prices);
// The place of the first price that is five times the one before, or a fifth.
std::optional<Row> first_jump(const Numbers& prices);

}  // namespace wc
