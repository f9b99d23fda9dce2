#include "learn/logistic.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "stats/require.hpp"

namespace wc {
namespace {

// The fit ends when a step would lower the loss by less than this share of it. The log-odds are
// then within about 1e-10 of the optimum.
constexpr double tolerance = 1e-20;
constexpr int most_steps = 500;
// To save logarithms, the rows' factors are multiplied over this many tiles before one is taken.
// Each factor is at most 2, so the product cannot overflow.
constexpr std::size_t tiles_a_product = 60;
// A new Hessian costs as much as one step for every this many inputs.
constexpr std::size_t inputs_a_step = 6;

}  // namespace

[[gnu::cold]] Logistic::Logistic(const DesignMatrix& inputs, const Vector& labels, double c,
                                 Triangle& first_curvature)
    : inputs_(&inputs),
      signs_(inputs.tiles()),
      penalty_(1 / c),
      weights_(inputs.columns()),
      variances_(inputs.tiles()) {
  Vector signs(inputs.tiles() * DesignMatrix::tile_rows, -1);
  add_multiple(std::span(signs).first(labels.size()), 2, labels);
  std::memcpy(signs_.data(), signs.data(), std::span(signs).size_bytes());
  const double ones = dot(labels, labels);
  weights_.back() = std::log(ones / (static_cast<double>(labels.size()) - ones));
  evaluate();
  if (first_curvature.empty()) first_curvature = inputs.weighted_dots(variances_);
  set_hessian(first_curvature);
}

double Logistic::penalty_on(std::size_t input) const {
  return input + 1 < weights_.size() ? penalty_ : 0;
}

// Works out the loss and its gradient. The rows that pad the last tile add only a constant.
void Logistic::evaluate() {
  std::vector<Doubles> sums(weights_.size());
  loss_ = 0;
  Doubles product = both(1);
  for (std::size_t tile = 0; tile < signs_.size(); ++tile) {
    const TileColumn raw = inputs_->times(tile, weights_);
    TileColumn errors;
    Doubles wrong_by{};
    for (std::size_t i = 0; i < raw.size(); ++i) {
      const Doubles odds = exponential(-magnitude(raw[i]));
      const Doubles likelier = 1 / (1 + odds);
      const Doubles margins = signs_[tile][i] * raw[i];
      errors[i] = -signs_[tile][i] * (margins < 0 ? likelier : odds * likelier);
      variances_[tile][i] = odds * likelier * likelier;
      wrong_by += larger(-margins, Doubles{});
      product *= 1 + odds;
    }
    loss_ += wrong_by[0] + wrong_by[1];
    if ((signs_.size() - 1 - tile) % tiles_a_product == 0) {
      loss_ += std::log(product[0] * product[1]);
      product = both(1);
    }
    inputs_->add_dots(tile, errors, sums);
  }
  gradient_ = DesignMatrix::joined(sums);
  for (std::size_t i = 0; i < weights_.size(); ++i) {
    loss_ += penalty_on(i) * weights_[i] * weights_[i] / 2;
    gradient_[i] += penalty_on(i) * weights_[i];
  }
}

[[gnu::cold]] void Logistic::set_hessian(Triangle curvature) {
  for (std::size_t i = 0; i < curvature.size(); ++i) curvature[i][i] += penalty_on(i);
  inverse_.reset(curvature);
}

[[gnu::cold]] bool Logistic::advance() {
  require(++steps_ <= most_steps, "Logistic regression did not converge. Use a smaller C.");
  Vector step = inverse_.times(gradient_);
  // The Hessian is worked out anew when progress slows, or when the steps since the last one have
  // cost as much as a new one.
  if (steps_ > 1 && (inverse_.updates() > weights_.size() / inputs_a_step ||
                     dot(step, gradient_) > last_gain_ / 10)) {
    set_hessian(inputs_->weighted_dots(variances_));
    step = inverse_.times(gradient_);
  }
  const double gain = dot(step, gradient_);
  const double next_gain = gain < last_gain_ ? gain * gain / last_gain_ : gain;
  last_gain_ = gain;
  Vector weights_before = weights_;
  add_multiple(weights_, -1, step);
  if (next_gain <= tolerance * std::max(loss_, 1.0)) return true;

  const double rounding = 1e-13 * static_cast<double>(signs_.size() * DesignMatrix::tile_rows);
  const double acceptable = loss_ + rounding;
  Vector gradient_before = gradient_;
  evaluate();
  for (double share = 1; loss_ > acceptable && share > 1e-12; evaluate()) {
    share /= 2;
    add_multiple(weights_, share, step);
  }
  add_multiple(weights_before, -1, weights_);
  add_multiple(gradient_before, -1, gradient_);
  inverse_.update(std::move(weights_before), std::move(gradient_before));
  return false;
}

}  // namespace wc
