#include "datasets/subjects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

#include "stats/ranks.hpp"

namespace wc {
namespace {

struct Proof {
  double standard_errors;  // Where relatives never mismatch.
  double most_mismatch;    // As a share of the strangers' mismatch.
};

// Counts how often relatives, and the strangers beside them, differ from held-out rows in label.
class Tally {
 public:
  // A numeric label is compared by rank, so that no outlier decides.
  explicit Tally(const Dataset& data)
      : numeric_(data.is_numeric()), labels_(numeric_ ? mean_ranks(data.labels) : data.labels) {
    if (numeric_) {
      chance_ = 2 * std::pow(sample_sd(labels_), 2);
      return;
    }
    Numbers shares(data.classes);
    for (const double label : labels_) {
      shares[static_cast<Index>(label)] += 1.0 / static_cast<double>(labels_.size());
    }
    chance_ = 1 - std::inner_product(shares.begin(), shares.end(), shares.begin(), 0.0);
  }

  void add(Row row, Row relative, Row stranger) {
    const double near = mismatch(row, relative);
    const double far = mismatch(row, stranger);
    relatives_ += near;
    strangers_ += far;
    squares_ += (far - near) * (far - near);
  }

  // The mismatch that relatives save, in rows of a blind guess's mismatch.
  [[nodiscard]] double saved() const { return (strangers_ - relatives_) / chance_; }

  // Whether relatives save at least `least`, by more than luck could. The more often they mismatch,
  // the more standard errors it takes, since true signal also gives a small advantage.
  [[nodiscard]] bool shows_memory(double least, const Proof& proof) const {
    if (saved() < least || relatives_ >= proof.most_mismatch * strangers_) return false;
    const double standard_errors = proof.standard_errors + 4 * relatives_ / strangers_;
    return strangers_ - relatives_ > standard_errors * std::sqrt(squares_);
  }

 private:
  [[nodiscard]] double mismatch(Row a, Row b) const {
    const double difference = labels_[a] - labels_[b];
    return numeric_ ? difference * difference : static_cast<double>(difference != 0);
  }

  bool numeric_;
  Numbers labels_;
  double chance_ = 0;  // The mean mismatch of two random rows.
  double relatives_ = 0;
  double strangers_ = 0;
  double squares_ = 0;
};

// A column cut into as many bins as a tree has. The last bin is for missing values.
class BinnedColumn {
 public:
  static constexpr std::size_t bin_count = 256;
  static constexpr std::size_t most_categories = 32;

  using ByBin = std::array<float, bin_count>;

  explicit BinnedColumn(std::span<const double> cells) : bins_(cells.size()) {
    constexpr std::size_t sample_size = 4096;
    Numbers sample;
    for (std::size_t row = 0; row < cells.size(); row += cells.size() / sample_size + 1) {
      if (!std::isnan(cells[row])) sample.push_back(cells[row]);
    }
    std::ranges::sort(sample);
    Edges edges;
    edges.fill(undefined);
    for (std::size_t bin = 0; !sample.empty() && bin + 2 < bin_count; ++bin) {
      const double edge = sample[bin * sample.size() / (bin_count - 2)];
      if (values_ == 0 || edge != edges[values_ - 1]) edges[values_++] = edge;
    }
    std::ranges::transform(cells, bins_.begin(), [&](double cell) { return bin_of(cell, edges); });
    for (const std::uint8_t bin : bins_) ++below_[bin + 1U];
    std::partial_sum(below_.begin(), below_.end(), below_.begin());
  }

  [[nodiscard]] bool has_few_values() const { return values_ <= most_categories; }
  [[nodiscard]] std::span<const std::uint8_t> bins() const { return bins_; }
  [[nodiscard]] bool differs(Row a, Row b) const { return bins_[a] != bins_[b]; }

  // Two rows are the more alike, the fewer rows lie between them: the likeness is minus the log of
  // that share. So it needs no scale, and to share a common value counts for little.
  [[nodiscard]] ByBin likeness_to(Row row) const {
    const std::size_t own = bins_[row];
    ByBin likeness{};
    for (std::size_t bin = 0; bin < bin_count; ++bin) {
      if (below_[bin + 1] == below_[bin]) continue;
      const Row between = below_[std::max(bin, own) + 1] - below_[std::min(bin, own)];
      likeness[bin] = std::log(static_cast<float>(bins_.size()) / static_cast<float>(between));
    }
    return likeness;
  }

 private:
  using Edges = std::array<double, bin_count>;  // Those that are not in use are NaN.

  // A binary search with no branch on the value, which the processor would often guess wrong.
  static std::uint8_t bin_of(double cell, const Edges& edges) {
    std::size_t bin = 0;
    for (std::size_t step = bin_count / 2; step > 0; step /= 2) {
      bin += step * static_cast<std::size_t>(edges[bin + step - 1] <= cell);
    }
    return std::isnan(cell) ? bin_count - 1 : bin;
  }

  std::size_t values_ = 0;
  std::vector<std::uint8_t> bins_;
  std::array<Row, bin_count + 1> below_{};  // The rows in all earlier bins.
};

// Where rows are a few categories each, they repeat by nature, and other rows lie one category
// away. A category that is spread over one-hot columns changes two of them.
bool differ_by_one_category(const std::vector<BinnedColumn>& columns, Row a, Row b) {
  int differences = 0;
  for (const BinnedColumn& column : columns) {
    if (!column.differs(a, b)) continue;
    if (!column.has_few_values() || ++differences > 2) return false;
  }
  return differences > 0;
}

// Each training row's likeness to a row, summed over the columns.
std::vector<float> likeness_to(const std::vector<BinnedColumn>& columns, Row row,
                               Row training_rows) {
  // Several columns share one pass over the rows, which saves loads and stores of the sums.
  constexpr std::size_t batch = 4;
  std::vector<float> sums(training_rows);
  for (std::size_t first = 0; first < columns.size(); first += batch) {
    std::array<BinnedColumn::ByBin, batch> likeness{};  // Past the last column it stays 0.
    std::array<std::span<const std::uint8_t>, batch> bins;
    for (std::size_t at = 0; at < batch; ++at) {
      const BinnedColumn& column = columns[std::min(first + at, columns.size() - 1)];
      bins[at] = column.bins();
      if (first + at < columns.size()) likeness[at] = column.likeness_to(row);
    }
    for (Row other = 0; other < training_rows; ++other) {
      sums[other] += (likeness[0][bins[0][other]] + likeness[1][bins[1][other]]) +
                     (likeness[2][bins[2][other]] + likeness[3][bins[3][other]]);
    }
  }
  return sums;
}

// The `count` rows of highest likeness, the highest first. Of equal rows, the earlier comes first.
Rows most_alike(const std::vector<float>& likeness, Row count) {
  const auto is_more_alike = [&](Row a, Row b) { return likeness[a] > likeness[b]; };
  Rows nearest;
  float to_beat = -1;
  for (Row row = 0; row < likeness.size(); ++row) {
    if (likeness[row] <= to_beat) continue;
    if (nearest.size() == count) nearest.pop_back();
    nearest.insert(std::ranges::upper_bound(nearest, row, is_more_alike), row);
    if (nearest.size() == count) to_beat = likeness[nearest.back()];
  }
  return nearest;
}

struct Neighbours {
  Row relative;
  Row stranger;
};

// The most similar training row, and the first one past the clearest gap in likeness, if any.
std::optional<Neighbours> across_gap(const std::vector<BinnedColumn>& columns, Row row,
                                     Row training_rows) {
  constexpr Row most_relatives = 60;
  constexpr float least_gap = 1;

  const std::vector<float> likeness = likeness_to(columns, row, training_rows);
  // A cluster of over a tenth of the rows is a kind of row, and no subject.
  const Row count = std::min(most_relatives, training_rows / 10) + 1;
  const Rows nearest = most_alike(likeness, count);
  const auto gap_before = [&](Row rank) {
    return likeness[nearest[rank - 1]] - likeness[nearest[rank]];
  };
  // Gaps narrow by chance as the rank grows, so a later gap counts for more.
  const Row rank =
      std::ranges::max(range(1, count), {}, [&](Row at) { return gap_before(at) * std::sqrt(at); });
  const Row relative = nearest[0];
  const auto is_next_to_relative = [&](Row other) {
    return differ_by_one_category(columns, relative, other);
  };
  if (gap_before(rank) < least_gap ||
      std::ranges::any_of(std::span(nearest).first(rank + 1), is_next_to_relative)) {
    return std::nullopt;
  }
  return Neighbours{.relative = relative, .stranger = nearest[rank]};
}

// The least share of held-out rows that memory must win, before it is worth a question.
constexpr double least_saved = 0.1;
constexpr Row fewest_training_rows = 20;

}  // namespace

bool has_lookalikes(const Dataset& data, Row training_rows) {
  constexpr Row most_tried = 400;
  constexpr Row first_look = 64;
  if (training_rows < fewest_training_rows) return false;

  std::vector<BinnedColumn> columns;
  columns.reserve(data.columns());
  for (Column column = 0; column < data.columns(); ++column) {
    columns.emplace_back(data.column(column));
  }
  Tally alike(data);
  // Exact copies are also counted alone, where rows that are near by chance cannot blur them.
  Tally copies = alike;
  Row tried = 0;
  const Row held_out = static_cast<Row>(data.rows()) - training_rows;
  for (const Row place : Random(0).permutation(held_out)) {
    const Row row = training_rows + place;
    if (const auto found = across_gap(columns, row, training_rows)) {
      const auto [relative, stranger] = *found;
      const auto differs = [&](const BinnedColumn& column) {
        return column.differs(row, relative);
      };
      alike.add(row, relative, stranger);
      if (std::ranges::none_of(columns, differs)) copies.add(row, relative, stranger);
    }
    if (++tried == most_tried) break;
    // Each row costs a pass over the training rows, so a table that shows no sign is left early.
    const double saved = std::max(alike.saved(), copies.saved());
    if (tried % first_look == 0 && saved < least_saved * tried / 2) return false;
  }
  const double least = least_saved * tried;
  return alike.shows_memory(least, {.standard_errors = 4, .most_mismatch = 0.6}) ||
         copies.shows_memory(least, {.standard_errors = 2.5, .most_mismatch = 0.2});
}

bool names_subjects(const Dataset& data, Row training_rows, double sampled, bool has_lookalikes) {
  // A column with fewer values is a category.
  constexpr std::size_t fewest_subjects = 15;
  // Every column is tried, so more proof is needed. A category with a strong effect must pass too.
  const Proof proof{.standard_errors = 4.5, .most_mismatch = has_lookalikes ? 0.6 : 0.4};

  const auto cells = data.column(0);
  const Rows order = best_first(cells);
  // The rows of each value that training has. Equal values keep their order, so training is first.
  struct Subject {
    std::span<const Row> training;
    std::span<const Row> held_out;
  };
  std::vector<Subject> subjects;
  for (auto first = order.begin(); first != order.end();) {
    const auto end =
        std::find_if(first, order.end(), [&](Row row) { return cells[row] != cells[*first]; });
    const auto cut = std::lower_bound(first, end, training_rows);
    if (cut != first) subjects.push_back({.training = {first, cut}, .held_out = {cut, end}});
    first = end;
  }
  if (subjects.size() < fewest_subjects) return false;

  Tally tally(data);
  std::size_t most_pairs = 0;
  for (std::size_t at = 0; at < subjects.size(); ++at) {
    const auto& [own, held_out] = subjects[at];
    // The stranger has the next value, so a label that follows the column smoothly saves nothing.
    const auto next = subjects[at > 0 ? at - 1 : 1].training;
    // No training row stands for many, or one odd label would count many times.
    const std::size_t pairs = std::min({held_out.size(), own.size(), next.size()});
    for (std::size_t pair = 0; pair < pairs; ++pair)
      tally.add(held_out[pair], own[pair], next[pair]);
    most_pairs = std::max(most_pairs, pairs);
  }
  // A label that changes at a threshold or two saves the rows of those values, which is too little.
  const double of_few_values = 4.0 * static_cast<double>(most_pairs);
  // A sample has lost most of each row's relatives.
  const double least = least_saved * sampled * static_cast<double>(data.rows() - training_rows);
  return tally.shows_memory(std::max(least, of_few_values), proof);
}

}  // namespace wc
