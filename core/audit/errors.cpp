#include "audit/errors.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "audit/gaps.hpp"
#include "audit/resample.hpp"
#include "stats/dependence.hpp"
#include "stats/ranks.hpp"
#include "stats/student.hpp"

namespace wc {
namespace {

// Folds share their training rows, and repeats share all rows, so more add little that is new.
constexpr Index most_independent_folds = 5;
// Unless the number of folds is given, more splits than this are taken for repeats.
constexpr Index most_usual_folds = 10;

double square(double x) { return x * x; }

// Each candidate's variance over the blocks, or that of its difference from `other`.
Numbers variances(const ScoreTable& table, std::optional<Index> other = std::nullopt) {
  const Numbers means = scores_on(table, range(0, table.blocks()));
  const double usual_weight = mean(table.weights);
  // One pass and one fail more, or a perfect score on a few items would seem free of doubt.
  const bool pass_or_fail =
      std::ranges::all_of(table.totals, [](double x) { return x == 0 || std::abs(x) == 1; });
  Numbers squares(means.size(), pass_or_fail ? 1 : 0);
  for (Index block = 0; block < table.blocks(); ++block) {
    const auto totals = table.block(block);
    const auto residual = [&](Index i) { return totals[i] - means[i] * table.weights[block]; };
    const double shared = other ? residual(*other) : 0;
    for (Index i = 0; i < means.size(); ++i) squares[i] += square(residual(i) - shared);
  }
  for (double& sum : squares) sum /= square(usual_weight) * (table.blocks() - 1);
  return squares;
}

// Sums blocks in time order into runs that are long enough to be nearly independent.
ScoreTable in_independent_runs(const ScoreTable& table, const Ranking& ranking) {
  constexpr double fewest_runs = 10;
  Numbers scores;
  Numbers leads;
  for (Index block = 0; block < table.blocks(); ++block) {
    const auto totals = table.block(block);
    scores.push_back(totals[ranking.order[0]] / table.weights[block]);
    leads.push_back(scores.back() - mean(totals) / table.weights[block]);
  }
  // Runs of five correlation times show about nine tenths of the variance.
  const double time = std::max(correlation_time(scores), correlation_time(leads));
  const double runs = std::max(table.blocks() / (time > 1 ? 5 * time : 1), fewest_runs);
  const Index count = std::min(static_cast<Index>(runs), table.blocks());
  return in_runs(table, range(0, table.blocks()), count);
}

// The candidates that have not diverged: one has if it varies ten times as much as those ahead.
Indexes steady_among(const Indexes& best_first, const Numbers& variance) {
  Indexes steady;
  double sum = 0;
  for (const Index i : best_first) {
    if (sum > 0 && variance[i] > square(10) * sum / static_cast<double>(steady.size())) continue;
    steady.push_back(i);
    sum += variance[i];
  }
  return steady;
}

// Whether each candidate has diverged and also loses to the winner in every block. Its own wild
// variance would keep a t test from ever saying so.
std::vector<bool> hopeless(const ScoreTable& table, const Indexes& steady, Index winner) {
  std::vector<bool> is_hopeless(table.candidates(), true);
  for (const Index i : steady) is_hopeless[i] = false;
  for (Index block = 0; block < table.blocks(); ++block) {
    const auto totals = table.block(block);
    for (Index i = 0; i < totals.size(); ++i) {
      if (totals[i] >= totals[winner]) is_hopeless[i] = false;
    }
  }
  return is_hopeless;
}

// The winner of a sample has seen only 63% of the items, so its fall out of bag overstates the
// luck, which Efron and Tibshirani's .632+ rule allows for. The folds out of bag share rows with
// those in it and so hide some luck, and there the whole fall counts.
double luck_from(double fall, double lead, bool are_folds) {
  if (lead <= 0) return 0;
  const double share = std::clamp(fall / lead, 0.0, 1.0);
  return lead * share * (are_folds ? 1 : 0.632 / (1 - 0.368 * share));
}

// Of the interval. Repeats score the same rows again, so they make the variance no surer. Pooling
// it over candidates does, which is counted only at three folds, where one degree changes t by a
// fifth.
double degrees_of_folds(Index splits, std::optional<Index> folds) {
  if (splits > folds.value_or(most_usual_folds))
    return std::min(splits, most_independent_folds) - 1;
  return splits == 3 ? 3 : splits - 1;
}

// The candidates between the quartiles, but for the winner.
Indexes middle_half(const Indexes& order) {
  const auto quarter = static_cast<std::ptrdiff_t>(order.size() / 4);
  return {order.begin() + std::max<std::ptrdiff_t>(quarter, 1), order.end() - quarter};
}

Errors errors_of(const Ranking& ranking, const ScoreTable& table, bool are_folds,
                 std::optional<Index> folds) {
  const Index winner = ranking.order[0];
  const Index blocks = table.blocks();
  const double degrees = blocks - 1;
  const Index independent =
      are_folds ? std::min(folds.value_or(blocks), most_independent_folds) : blocks;

  const Numbers own = variances(table);
  const Indexes steady = steady_among(ranking.distinct, own);
  const ScoreTable field = part_of(table, steady, range(0, blocks));
  const Numbers means = scores_on(field, range(0, blocks));
  const Resampled resampled = choose_again(field, independent);
  Errors errors;
  errors.luck = luck_from(resampled.fall, means[0] - median(means), are_folds);
  errors.wins_again = resampled.first_wins;

  // The winner's own variance is a noisy one, so the leading fifth's is taken.
  const double variance = mean(pick(own, std::span(steady).first((steady.size() + 4) / 5)));
  // The correction is uncertain too. For folds, counting few of them has allowed for that.
  const double doubt = are_folds ? 0 : square(errors.luck / 2);
  const double own_degrees = are_folds ? degrees_of_folds(blocks, folds) : degrees;
  errors.reach = student_95(own_degrees) * std::sqrt(variance / independent + doubt);

  // Nadeau and Bengio's factor adds the ratio of scored rows to training rows.
  const double factor = 1.0 / blocks + (are_folds ? 1.0 / (folds.value_or(independent) - 1) : 0);
  const Numbers paired = variances(table, winner);
  const std::vector<bool> is_hopeless = hopeless(table, steady_among(ranking.order, own), winner);
  for (Index i = 0; i < paired.size(); ++i) {
    const double margin = student_95(degrees) * std::sqrt(factor * paired[i]);
    errors.margins.push_back(is_hopeless[i] || i == winner ? 0 : margin);
  }

  Indexes middling = middle_half(ranking.order);
  std::erase_if(middling, [&](Index i) { return is_hopeless[i]; });
  if (middling.empty()) middling = middle_half(ranking.order);
  // Satterthwaite's degrees of freedom for m differences that share the winner.
  const auto m = static_cast<double>(std::min(middling.size(), steady.size()));
  errors.middle_margin =
      student_95(degrees * 4 * m / (m + 3)) * std::sqrt(factor * mean(pick(paired, middling)));
  return errors;
}

}  // namespace

Errors errors_from_blocks(const Ranking& ranking, const ScoreTable& table,
                          std::optional<Index> folds) {
  if (table.unit == Unit::fold) return errors_of(ranking, table, true, folds);
  if (!is_in_time_order(table.unit)) return errors_of(ranking, table, false, {});
  return errors_of(ranking, in_independent_runs(table, ranking), false, {});
}

Errors errors_from_noise(const Ranking& ranking, double noise) {
  // Those further behind had no chance, and would pass for real differences among the rest.
  Numbers field = pick(ranking.scores, ranking.distinct);
  const double best = field[0];
  std::erase_if(field, [&](double score) { return score < best - 6 * noise; });
  Errors errors;
  if (best > field.back()) {
    errors.luck = std::min(square(noise / sample_sd(field)), 1.0) * (best - mean(field));
  }
  const double z = student_95(HUGE_VAL);
  errors.reach = z * std::hypot(noise, errors.luck / 2);
  errors.middle_margin = z * std::numbers::sqrt2 * noise;
  errors.margins.assign(ranking.scores.size(), errors.middle_margin);
  errors.margins[ranking.order[0]] = 0;
  return errors;
}

}  // namespace wc
