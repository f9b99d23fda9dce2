#pragma once

#include <memory>

#include "learn/linear.hpp"
#include "search/fit.hpp"
#include "search/fold.hpp"

namespace wc {

struct ScaledFold;

// The work that all models on one fold and one set of columns can share, whatever their C.
struct LogisticCache {
  std::shared_ptr<const ScaledFold> inputs;  // Unless they are large.
  Triangle first_curvature;
};

// The lesson's pipeline: a scaler fitted on the fold's training rows, then logistic regression.
std::unique_ptr<Fit> fit_logistic(const Dataset& data, const Fold& fold, const Columns& columns,
                                  double c, LogisticCache& cache);

}  // namespace wc
