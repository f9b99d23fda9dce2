#include "learn/trees/bundler.hpp"

#include <algorithm>
#include <utility>

#include "learn/trees/scratch.hpp"

namespace wc::trees {
namespace {

constexpr std::size_t most_growing = 4;

// Each code of a bundle costs time in every leaf, so small tables do better with fewer.
std::size_t code_limit(std::size_t rows) {
  return std::clamp<std::size_t>(rows / 10, 16, most_codes);
}

// A feature with more levels than this is quicker alone, where its thresholds can close.
std::size_t level_limit(std::size_t rows) {
  return std::clamp<std::size_t>(rows / 100, 6, most_codes / 2);
}

// An entry of a sparse row costs a little more than a slot of a packed one.
constexpr double least_share_of_zeros = 0.25;
// The processor cannot foresee where a sparse row ends, which costs as much as this many slots.
constexpr double sparse_row_cost = 20;

double share_of_zeros(const CodedBundle& bundle) {
  return static_cast<double>(std::ranges::count(bundle.codes, 0)) /
         static_cast<double>(bundle.codes.size());
}

template <typename GroupRows>
void add_group(std::vector<CodedBundle> members, BinnedData& data) {
  GroupRows rows(members);
  const std::size_t first_bundle = data.bundles.size();
  for (std::size_t member = 0; member < members.size(); ++member) {
    const PlacedBundle& bundle = data.bundles.emplace_back(
        std::move(members[member].bundle), rows.place_of(member), data.counts.size());
    data.counts.resize(bundle.first_quad + bundle.quads());
    const auto counts = std::span(data.counts).subspan(bundle.first_quad);
    for (std::size_t i = 0; i < bundle.thresholds.size(); ++i) {
      counts[i / Quad::size][i % Quad::size] = bundle.thresholds[i].rows;
    }
  }
  data.groups.emplace_back(std::move(rows), first_bundle, data.bundles.size());
}

}  // namespace

// A feature joins the growing bundle to which it adds the fewest codes, or else starts one.
void Bundler::add(CodedBundle feature, BinnedData& data) {
  if (feature.bundle.thresholds.empty()) return;
  const std::size_t limit = code_limit(data.train_rows);
  if (feature.bundle.has_missing || feature.bundle.codes() > level_limit(data.train_rows)) {
    place(std::move(feature), data);
    return;
  }
  CodedBundle* best = nullptr;
  std::size_t fewest_added = limit;
  for (CodedBundle& growing : growing_) {
    const std::size_t room = std::min(limit - growing.bundle.codes(), fewest_added);
    if (const auto added = codes_added(growing, feature, room)) {
      best = &growing;
      fewest_added = *added;
    }
  }
  if (best != nullptr) {
    add_to(*best, feature);
    return;
  }
  if (growing_.size() == most_growing) {
    place(std::move(growing_.front()), data);
    growing_.erase(growing_.begin());
  }
  growing_.push_back(std::move(feature));
}

void Bundler::finish(BinnedData& data) {
  for (CodedBundle& bundle : std::exchange(growing_, {})) place(std::move(bundle), data);
  group_sparse(data);
  if (!packed_.empty()) add_group<PackedRows>(std::exchange(packed_, {}), data);
}

void Bundler::place(CodedBundle bundle, BinnedData& data) {
  // The missing values have code 0, which a sparse row would leave out.
  if (bundle.bundle.has_missing || share_of_zeros(bundle) < least_share_of_zeros) {
    pack(std::move(bundle), data);
    return;
  }
  const std::size_t places = SparseRows::places_for(bundle.bundle);
  if (SparseRows::spare_places + sparse_places_ + places > scratch.size()) group_sparse(data);
  sparse_places_ += places;
  sparse_.push_back(std::move(bundle));
}

void Bundler::pack(CodedBundle bundle, BinnedData& data) {
  packed_.push_back(std::move(bundle));
  if (packed_.size() == slots) add_group<PackedRows>(std::exchange(packed_, {}), data);
}

void Bundler::group_sparse(BinnedData& data) {
  std::vector<CodedBundle> members = std::exchange(sparse_, {});
  sparse_places_ = 0;
  double zeros_in_a_row = 0;
  for (const CodedBundle& member : members) zeros_in_a_row += share_of_zeros(member);
  if (zeros_in_a_row > sparse_row_cost) {
    add_group<SparseRows>(std::move(members), data);
  } else {
    for (CodedBundle& member : members) pack(std::move(member), data);
  }
}

}  // namespace wc::trees
