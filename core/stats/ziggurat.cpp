#include "stats/ziggurat.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace wc {
namespace {

// Layers of equal area cover the density. Layer 0 is the base, with the tail; 1 is the top.
using Widths = std::array<double, 256>;
constexpr double tail_start = 3.6541528853610088;

double density(double x) { return std::exp(-x * x / 2); }

Widths layer_widths() {
  const double tail = std::sqrt(std::numbers::pi / 2) * std::erfc(tail_start / std::numbers::sqrt2);
  const double area = (tail_start * density(tail_start)) + tail;
  Widths widths{area / density(tail_start)};
  widths.back() = tail_start;
  for (std::size_t layer = widths.size() - 1; layer > 1; --layer) {
    widths[layer - 1] = std::sqrt(-2 * std::log((area / widths[layer]) + density(widths[layer])));
  }
  return widths;
}

double from_tail(Random& random) {
  while (true) {
    const double beyond = -std::log1p(-random.random()) / tail_start;
    if (-2 * std::log1p(-random.random()) > beyond * beyond) return tail_start + beyond;
  }
}

}  // namespace

double ziggurat_normal(Random& random) {
  static const Widths widths = layer_widths();
  while (true) {
    // From the lowest bit up: 8 for the layer, 1 for the sign and 52 for the place in the layer.
    const std::uint64_t bits = random.next();
    const std::size_t layer = bits & 0xffU;
    const auto with_sign = [&](unsigned bit, double x) { return (bits >> bit & 1U) != 0 ? -x : x; };
    const auto place = static_cast<double>(bits >> 9U & ((std::uint64_t{1} << 52U) - 1));
    const double x = std::ldexp(place, -52) * widths[layer];
    if (layer == 0) return x < tail_start ? with_sign(8, x) : with_sign(17, from_tail(random));
    const double above = layer == 1 ? 0 : widths[layer - 1];
    if (x < above) return with_sign(8, x);
    const double floor = density(widths[layer]);
    if (((density(above) - floor) * random.random()) + floor < density(x)) return with_sign(8, x);
  }
}

}  // namespace wc
