// level      A feature's bin, counted from one end of the feature. Level 0 is the commoner end, or
//            the missing values if there are any.
// threshold  A place between two levels. Its side is the rows at the levels above it.
// bundle     One or more features that share a byte, so that a row is added once for them all.
// code       A value of that byte. In a bundle of one feature it is the level.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace wc::trees {

using Codes = std::vector<std::uint8_t>;
inline constexpr std::size_t most_codes = 256;

struct Threshold {
  std::uint32_t feature = 0;
  std::uint8_t bin = 0;  // The highest that goes left.
  bool side_is_left = false;
  bool is_highest = false;       // Whether its feature has none at a higher level.
  std::uint16_t first_code = 0;  // The first code for the level just above it.
  std::uint32_t rows = 0;        // The training rows on its side.
};

// The codes form a tree. Code 0 stands for level 0 in every feature, and each other code stands for
// its parent's levels and for one more level of a later feature. So one-hot columns take one code
// each, and columns that vary freely take one for each combination that occurs.
struct Bundle {
  std::vector<Threshold> thresholds;  // By feature and then by level, as the codes are.
  Codes parents{0};
  std::uint32_t features = 0;
  bool has_missing = false;  // A feature with missing values shares its bundle with no other.

  [[nodiscard]] std::size_t codes() const { return parents.size(); }
};

// A bundle, with the code of each training row.
struct CodedBundle {
  Bundle bundle;
  Codes codes;
};

// The bundle of one feature. `bins` holds the training rows' bins.
CodedBundle bundle_of(std::uint32_t feature, Codes bins, std::uint32_t missing_bin);

// How many codes `feature` would add to the bundle, unless there is no room for it.
std::optional<std::size_t> codes_added(const CodedBundle& bundle, const CodedBundle& feature,
                                       std::size_t room);

// The bundle must have room for the feature.
void add_to(CodedBundle& bundle, const CodedBundle& feature);

}  // namespace wc::trees
