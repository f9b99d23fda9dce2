#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "learn/dataset.hpp"

namespace wc::trees {

// The training rows' labels. As in scikit-learn, a model knows only the classes that they hold.
struct Targets {
  Targets(const Dataset& data, const Rows& train);

  std::size_t outputs;                     // As in Dataset::outputs.
  std::vector<std::size_t> classes;        // Ascending. Empty where the label is a number.
  std::vector<std::uint8_t> class_of_row;  // A place in `classes`.
  std::vector<double> numbers;             // Empty where the label is a class.
};

}  // namespace wc::trees
