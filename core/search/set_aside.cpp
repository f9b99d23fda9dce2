#include "search/set_aside.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "stats/random.hpp"
#include "stats/require.hpp"
#include "stats/shuffle_in_place.hpp"

namespace wc {
namespace {

// Shares `draws` among classes by their sizes, rounded down. What is left over goes to the largest
// remainders, and among equal ones by lot.
Indexes apportion(const Indexes& sizes, Index draws, std::mt19937& random) {
  const double total = std::accumulate(sizes.begin(), sizes.end(), 0.0);
  Indexes shares(sizes.size());
  std::vector<double> remainders(sizes.size());
  Index left = draws;
  for (Index i = 0; i < sizes.size(); ++i) {
    const double share = sizes[i] / total * draws;
    shares[i] = static_cast<Index>(share);
    remainders[i] = share - shares[i];
    left -= shares[i];
  }
  while (left > 0) {
    const double largest = std::ranges::max(remainders);
    Indexes tied = range(0, static_cast<Index>(sizes.size()));
    std::erase_if(tied, [&](Index i) { return remainders[i] != largest; });
    shuffle_in_place(tied, random);
    tied.resize(std::min<std::size_t>(tied.size(), left));
    for (const Index i : tied) {
      ++shares[i];
      --left;
      remainders[i] = -1;
    }
  }
  return shares;
}

SetAside split_at_random(Rows rows, Index aside, std::mt19937& random) {
  require(rows.size() >= 2, "Early stopping needs at least 2 training rows.");
  shuffle_in_place(rows, random);
  SetAside split;
  for (const Row row : rows) (split.aside.size() < aside ? split.aside : split.kept).push_back(row);
  return split;
}

SetAside split_each_class(const Dataset& data, const Rows& rows, Index aside,
                          std::mt19937& random) {
  std::vector<Rows> by_class(data.classes);
  for (const Row row : rows) by_class.at(static_cast<Index>(data.labels[row])).push_back(row);
  std::erase(by_class, Rows{});
  Indexes sizes;
  for (const Rows& members : by_class) sizes.push_back(static_cast<Index>(members.size()));
  require(sizes.size() >= 2 && std::ranges::min(sizes) >= 2,
          "Early stopping needs at least 2 training rows of each label.");
  const Indexes keeps = apportion(sizes, static_cast<Index>(rows.size()) - aside, random);
  // scikit-learn also apportions the rows that it sets aside. That can draw random numbers, so it
  // is repeated here to keep the two streams in step.
  for (Index i = 0; i < sizes.size(); ++i) sizes[i] -= keeps[i];
  apportion(sizes, aside, random);

  SetAside split;
  for (Index i = 0; i < by_class.size(); ++i) {
    shuffle_in_place(by_class[i], random);
    Index place = 0;
    for (const Row row : by_class[i])
      (place++ < keeps[i] ? split.kept : split.aside).push_back(row);
  }
  shuffle_in_place(split.kept, random);
  shuffle_in_place(split.aside, random);
  return split;
}

}  // namespace

SetAside set_aside_a_tenth(const Dataset& data, const Rows& rows, std::uint32_t random_state) {
  // NumPy's RandomState is the Mersenne Twister. The model draws the split's seed from its own.
  std::mt19937 random(random_state);
  random.seed(random());
  const auto aside = static_cast<Index>(std::ceil(0.1 * static_cast<double>(rows.size())));
  return data.is_numeric() ? split_at_random(rows, aside, random)
                           : split_each_class(data, rows, aside, random);
}

}  // namespace wc
