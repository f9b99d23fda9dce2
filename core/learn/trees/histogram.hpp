#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "learn/trees/binned_data.hpp"
#include "learn/trees/leaf_limits.hpp"
#include "learn/trees/loss.hpp"
#include "learn/trees/part.hpp"

namespace wc::trees {

// The sums of a leaf's rows on the side of each threshold.
class Histogram {
 public:
  // What the histograms of one model share.
  struct Layout {
    Layout(const BinnedData& data, const LeafLimits& limits);

    // The memory that one histogram takes.
    [[nodiscard]] std::size_t bytes() const {
      return sizeof(Histogram) + (at_root.size() * sizeof(Part)) +
             (data->counts.size() * sizeof(Quad));
    }

    const BinnedData* data;
    LeafLimits limits;
    std::vector<Part> at_root;
  };

  explicit Histogram(const Layout& layout);

  // Returns the rows' total, though its gradient and hessian are 0 if no threshold is open.
  Sums sum_all_rows(const GradientPair* gradients);
  // See accumulate.hpp for `gradients` and `rows`.
  void sum_rows(const GradientPair* gradients, std::span<const Row> rows);
  // Takes the rows out of this histogram, and makes `child` theirs unless it is null.
  void split_off(const GradientPair* gradients, std::span<const Row> rows, Histogram* child);
  // Narrows each part's ranges. `total` is the sum of the leaf's rows.
  void close_thresholds(Sums total);

  [[nodiscard]] std::span<const Part> parts() const { return parts_; }
  [[nodiscard]] const Quad* sides(const PlacedBundle& bundle) const {
    return &quads_[bundle.first_quad];
  }

 private:
  template <typename Accumulate>
  void add_up(const Accumulate& accumulate, Histogram* own, Histogram* parent) const;

  const Layout* layout_;
  std::vector<Part> parts_;
  std::vector<Quad> quads_;
};

}  // namespace wc::trees
