#include "learn/trees/sparse_rows.hpp"

#include <numeric>
#include <utility>

namespace wc::trees {

SparseRows::SparseRows(std::span<const CodedBundle> bundles) {
  const std::size_t rows = bundles.front().codes.size();
  std::vector<std::uint32_t> entries(rows);
  for (const auto& [bundle, codes] : bundles) {
    for (std::size_t row = 0; row < rows; ++row) entries[row] += codes[row] != 0 ? 1 : 0;
  }
  first_chunks.push_back(0);
  for (std::uint32_t& count : entries) {
    first_chunks.push_back(first_chunks.back() +
                           ((std::exchange(count, 0) + chunk_size - 1) / chunk_size));
  }

  Chunk spare{};
  std::iota(spare.begin(), spare.end(), 0);
  chunks.resize(first_chunks.back(), spare);
  std::size_t place = spare_places;
  for (const auto& [bundle, codes] : bundles) {
    first_places.push_back(place);
    for (std::size_t row = 0; row < rows; ++row) {
      if (codes[row] == 0) continue;
      const std::uint32_t entry = entries[row]++;
      chunks[first_chunks[row] + (entry / chunk_size)][entry % chunk_size] = place + codes[row];
    }
    place += places_for(bundle);
  }
}

}  // namespace wc::trees
