#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/trees/bundle.hpp"

namespace wc::trees {

// The training rows' codes in bundles where code 0 is common. That code is on no threshold's side,
// so a row lists only its other codes, each as a place in the scratch.
struct SparseRows {
  static constexpr std::size_t chunk_size = 8;
  using Chunk = std::array<std::uint16_t, chunk_size>;

  // The first places of the scratch fill up a row's last chunk, and their sums are thrown away.
  static constexpr std::size_t spare_places = chunk_size;

  explicit SparseRows(std::span<const CodedBundle> bundles);

  // Levels are read four at a time, so a bundle's codes are followed by three empty places.
  static std::size_t places_for(const Bundle& bundle) { return bundle.codes() + 3; }
  // Where a bundle begins in the scratch.
  [[nodiscard]] std::size_t place_of(std::size_t bundle) const { return first_places[bundle]; }

  std::vector<std::uint32_t> first_places;
  std::vector<Chunk> chunks;
  std::vector<std::uint32_t> first_chunks;  // Where each row begins, and where the last one ends.
};

}  // namespace wc::trees
