#pragma once

#include "stats/metric.hpp"

namespace wc {

// The values, such as -1 and 999, that a script wrote for a failure. They are known by all other
// values keeping well away from them. `is_unnamed` says that nothing is known of the metric.
Numbers failure_codes(const Numbers& values, const Metric& metric, bool is_unnamed);

}  // namespace wc
