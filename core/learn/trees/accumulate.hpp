#pragma once

#include <span>

#include "learn/trees/loss.hpp"
#include "learn/trees/packed_rows.hpp"
#include "learn/trees/scratch.hpp"
#include "learn/trees/sparse_rows.hpp"

namespace wc::trees {

// These add rows to the scratch. `gradients` is followed by a spare pair.

// Returns the total of the gradients. Leaves the counts alone, since they never change.
Doubles accumulate_all_rows(const PackedRows& group, const GradientPair* gradients);
Doubles accumulate_all_rows(const SparseRows& group, const GradientPair* gradients);
// `rows` ascend, and end with the number of training rows.
void accumulate_rows(const PackedRows& group, const GradientPair* gradients,
                     std::span<const Row> rows);
void accumulate_rows(const SparseRows& group, const GradientPair* gradients,
                     std::span<const Row> rows);

}  // namespace wc::trees
