#pragma once

#include <vector>

#include "learn/dataset.hpp"

namespace wc {

// Logistic regression on the values as they stand, with no scaler: a weight for each column, and
// then the intercept.
std::vector<double> fit_logistic(const Dataset& data, double c);

}  // namespace wc
