#pragma once

#include <Eigen/Cholesky>
#include <cstddef>
#include <vector>

#include "learn/linear.hpp"

namespace wc {

// The inverse of a Hessian that was exact some steps ago, with a BFGS update for each step since.
class InverseHessian {
 public:
  using Vector = std::vector<double>;

  void reset(const Triangle& hessian);
  // Updates the inverse with the changes of one step.
  void update(Vector weights_change, Vector gradient_change);

  [[nodiscard]] std::size_t updates() const { return updates_.size(); }
  [[nodiscard]] Vector times(Vector vector) const;

 private:
  struct Update {
    Vector weights;
    Vector gradient;
    double inverse_dot;  // 0 leaves out a step whose curvature was lost in rounding.
  };

  // LDLT copes with repeated columns, and adds less code than Eigen's other decompositions.
  Eigen::LDLT<Eigen::MatrixXd> factors_;
  std::vector<Update> updates_;
};

}  // namespace wc
