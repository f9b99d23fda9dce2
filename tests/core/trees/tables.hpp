#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include "learn/dataset.hpp"
#include "stats/random.hpp"

namespace wc::test {

// Each kind is laid out in its own way: see learn/trees/bundler.hpp.
enum class Kind : std::uint8_t { one_hot, flags, mostly_zero, runs, mixed };
inline constexpr std::array kinds{Kind::one_hot, Kind::flags, Kind::mostly_zero, Kind::runs,
                                  Kind::mixed};

inline void add_one_hot(Dataset& data, Random& random) {
  const int values = random.integers(1, 7);
  const std::size_t first = data.values.size();
  data.values.resize(first + (values * data.rows()));
  for (Row row = 0; row < data.rows(); ++row) {
    const int value = std::min(random.integers(0, values), random.integers(0, values));
    data.values[first + (value * data.rows()) + row] = 1;
  }
}

inline void add_column(Dataset& data, Random& random, Kind kind) {
  const double share = random.random();
  const double sign = random.random() < 0.8 ? 1 : -1;
  const double change = std::pow(0.1, random.integers(0, 4));
  double value = 0;
  for (Row row = 0; row < data.rows(); ++row) {
    if (kind == Kind::flags) {
      value = random.random() < share ? 1 : 0;
    } else if (kind == Kind::mostly_zero) {
      value = random.random() < 0.1 + (share / 4) ? sign * random.integers(1, 40) : 0;
    } else if (random.random() < change) {
      const bool is_missing = kind == Kind::mixed && random.random() < share - 0.5;
      value = is_missing ? std::numeric_limits<double>::quiet_NaN() : random.integers(0, 30);
    }
    data.values.push_back(value);
  }
}

// Has at least this many columns, and both labels in the first two rows.
inline Dataset table_of_kind(Random& random, Kind kind, Row rows, Column columns) {
  Dataset data;
  for (Row row = 0; row < rows; ++row) data.labels.push_back(row < 2 ? row : random.integers(0, 2));
  while (data.columns() < columns) {
    const Kind next = kind == Kind::mixed ? kinds.at(random.integers(0, kinds.size())) : kind;
    if (next == Kind::one_hot) {
      add_one_hot(data, random);
    } else {
      add_column(data, random, next);
    }
  }
  return data;
}

}  // namespace wc::test
