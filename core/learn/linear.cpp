#include "learn/linear.hpp"

#include <array>

#include "learn/trees/lanes.hpp"

namespace wc {

// Four running sums, since the compiler may not reorder one to fill its vectors.
[[gnu::noinline]] double dot(std::span<const double> a, std::span<const double> b) {
  std::array<double, 4> sums{};
  std::size_t i = 0;
  for (; i + sums.size() <= a.size(); i += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += a[i + lane] * b[i + lane];
  }
  for (; i < a.size(); ++i) sums[0] += a[i] * b[i];
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

std::array<double, 4> dots(std::span<const double> a, const Four& others) {
  constexpr auto pair_at = trees::load<trees::Doubles>;
  std::array<trees::Doubles, 4> pairs{};
  std::size_t i = 0;
  for (; i + 2 <= a.size(); i += 2) {
    for (std::size_t k = 0; k < 4; ++k) pairs[k] += pair_at(&a[i]) * pair_at(&others[k][i]);
  }
  std::array<double, 4> sums{};
  for (std::size_t k = 0; k < 4; ++k) {
    sums[k] = pairs[k][0] + pairs[k][1] + (i < a.size() ? a[i] * others[k][i] : 0);
  }
  return sums;
}

[[gnu::noinline]] void add_multiple(std::span<double> sum, double factor,
                                    std::span<const double> values) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += factor * values[i];
}

}  // namespace wc
