#include "stats/dependence.hpp"

#include <algorithm>
#include <cmath>

#include "stats/summary.hpp"

namespace wc {
namespace {

class Autocorrelation {
 public:
  explicit Autocorrelation(Series series) : centred_(series.begin(), series.end()) {
    Numbers known = centred_;
    std::erase_if(known, [](double value) { return std::isnan(value); });
    const double centre = mean(known);
    for (double& value : centred_) value = std::isnan(value) ? 0 : value - centre;
    squares_ = products(0);
  }

  [[nodiscard]] double at(std::size_t lag) const {
    return squares_ > 0 ? products(lag) / squares_ : 0;
  }

 private:
  [[nodiscard]] double products(std::size_t lag) const {
    double sum = 0;
    for (std::size_t i = lag; i < centred_.size(); ++i) sum += centred_[i] * centred_[i - lag];
    return sum;
  }

  Numbers centred_;
  double squares_ = 0;
};

}  // namespace

double correlation_time(Series series, const std::vector<Series>& partners) {
  const Autocorrelation own(series);
  // Two standard errors, and enough to matter.
  const double clear = std::max(2 / std::sqrt(static_cast<double>(series.size())), 0.1);
  if (own.at(1) < clear) return 1;

  const std::vector<Autocorrelation> others(partners.begin(), partners.end());
  double time = 1;
  // Far lags are sampled, and each counts for those skipped. Taking all would need quadratic time.
  for (std::size_t lag = 1, step = 1; lag < series.size(); lag += step) {
    const double correlation = own.at(lag);
    if (correlation <= 0) break;
    double shared = others.empty() ? 1 : 0;
    for (const Autocorrelation& other : others) shared = std::max(shared, std::abs(other.at(lag)));
    step = 1 + lag / 32;
    time += 2 * correlation * shared * static_cast<double>(step);
  }
  return time;
}

}  // namespace wc
