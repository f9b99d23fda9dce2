#pragma once

#include "stats/random.hpp"

namespace wc {

// NumPy's standard_normal, which is Marsaglia and Tsang's ziggurat. Its table is computed here, so
// a draw agrees with NumPy's to about 1e-14 and leaves the stream where NumPy leaves it.
double ziggurat_normal(Random& random);

}  // namespace wc
