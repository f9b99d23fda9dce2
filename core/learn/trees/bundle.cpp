#include "learn/trees/bundle.hpp"

#include <array>
#include <utility>

namespace wc::trees {
namespace {

// Has an entry for each pair of a feature's level and a bundle's code.
class PairTable {
 public:
  PairTable(const CodedBundle& bundle, const CodedBundle& feature)
      : codes_(bundle.bundle.codes()), entries_(codes_ * feature.bundle.codes()) {}

  std::uint8_t& at(std::size_t level, std::size_t code) {
    return entries_[(level * codes_) + code];
  }

 private:
  std::size_t codes_;
  Codes entries_;
};

}  // namespace

CodedBundle bundle_of(std::uint32_t feature, Codes bins, std::uint32_t missing_bin) {
  std::array<std::uint32_t, most_codes> counts{};
  for (const std::uint8_t bin : bins) ++counts[bin];
  const bool has_missing = counts[missing_bin] > 0;
  const std::uint32_t top = has_missing ? missing_bin : missing_bin - 1;
  const bool from_top = has_missing || counts[top] > counts[0];
  if (from_top) {
    for (std::uint8_t& bin : bins) bin = static_cast<std::uint8_t>(top - bin);
  }

  Bundle bundle{
      .thresholds = {}, .parents = Codes(top + 1), .features = 1, .has_missing = has_missing};
  auto rows = static_cast<std::uint32_t>(bins.size());
  for (std::uint32_t level = 0; level < top; ++level) {
    rows -= counts[from_top ? top - level : level];
    bundle.thresholds.push_back(
        {.feature = feature,
         .bin = static_cast<std::uint8_t>(from_top ? top - level - 1 : level),
         .side_is_left = from_top,
         .is_highest = level + 1 == top,
         .first_code = static_cast<std::uint16_t>(level + 1),
         .rows = rows});
  }
  return {.bundle = std::move(bundle), .codes = std::move(bins)};
}

std::optional<std::size_t> codes_added(const CodedBundle& bundle, const CodedBundle& feature,
                                       std::size_t room) {
  // A level without rows takes a threshold but no code.
  if (bundle.bundle.thresholds.size() + feature.bundle.thresholds.size() >= most_codes) return {};
  PairTable seen(bundle, feature);
  for (std::size_t code = 0; code < bundle.bundle.codes(); ++code) seen.at(0, code) = 1;
  std::size_t added = 0;
  for (std::size_t row = 0; row < feature.codes.size(); ++row) {
    std::uint8_t& is_seen = seen.at(feature.codes[row], bundle.codes[row]);
    if (is_seen != 0) continue;
    if (++added > room) return {};
    is_seen = 1;
  }
  return added;
}

void add_to(CodedBundle& bundle, const CodedBundle& feature) {
  PairTable new_code(bundle, feature);
  for (std::size_t row = 0; row < feature.codes.size(); ++row) {
    new_code.at(feature.codes[row], bundle.codes[row]) = 1;
  }
  Codes& parents = bundle.bundle.parents;
  const std::size_t old_codes = bundle.bundle.codes();
  for (std::size_t code = 0; code < old_codes; ++code) new_code.at(0, code) = code;
  for (Threshold threshold : feature.bundle.thresholds) {
    const std::size_t level = std::exchange(threshold.first_code, parents.size());
    bundle.bundle.thresholds.push_back(threshold);
    for (std::size_t code = 0; code < old_codes; ++code) {
      if (new_code.at(level, code) == 0) continue;
      new_code.at(level, code) = parents.size();
      parents.push_back(code);
    }
  }
  for (std::size_t row = 0; row < feature.codes.size(); ++row) {
    bundle.codes[row] = new_code.at(feature.codes[row], bundle.codes[row]);
  }
  ++bundle.bundle.features;
}

}  // namespace wc::trees
