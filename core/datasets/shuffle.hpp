#pragma once

#include <algorithm>

#include "stats/random.hpp"

namespace wc {

// An order for rows that have none: default_rng(seed).permutation(rows).
inline Indexes shuffle_rows(Index rows, Seed seed) { return Random(seed).permutation(rows); }

// Up to `most` random rows, in their order, and the same on every call.
inline Indexes sample_rows(Index rows, Index most) {
  Random random(0);
  const auto chosen = random.choice(rows, std::min(rows, most));
  Indexes sample(chosen.begin(), chosen.end());
  std::ranges::sort(sample);
  return sample;
}

}  // namespace wc
