#pragma once

#include <span>

namespace wc {

// A model being fitted in short steps, so that its caller can report progress and stop.
class Fit {
 public:
  Fit() = default;
  Fit(const Fit&) = delete;
  Fit(Fit&&) = delete;
  Fit& operator=(const Fit&) = delete;
  Fit& operator=(Fit&&) = delete;
  virtual ~Fit() = default;

  // Does one step of preparation, such as binning a column. Returns true once the fit is prepared.
  virtual bool prepare() { return true; }
  // Once prepared: takes one step and says whether the model is finished.
  virtual bool advance() = 0;
  // The raw scores of the fold's scored rows, row after row, with Dataset::outputs() values in
  // each. See learn/prediction.hpp.
  [[nodiscard]] virtual std::span<const double> raw_scores() const = 0;
};

}  // namespace wc
