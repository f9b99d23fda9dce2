#pragma once

#include <array>

#include "learn/trees/sums.hpp"

namespace wc::trees {

// Where the rows of one group are added up, with a place for each code of each of its bundles.
// Whoever takes the sums leaves zeros. A place's sums and count share a line of the cache, since a
// processor writes about one line in each cycle.
//
// It is a global because V8 folds a global's address into each load and store, but not a pointer's.
// So the core has one thread, and each worker has a core of its own.
alignas(64) inline constinit std::array<Sums, 8192> scratch{};

}  // namespace wc::trees
