#include "audit/verdict.hpp"

#include <algorithm>
#include <cmath>

#include "audit/errors.hpp"
#include "selection/luck.hpp"
#include "stats/ranks.hpp"
#include "stats/require.hpp"

namespace wc {
namespace {

// The validation blocks, with higher totals better.
ScoreTable merits_of(const ScoreTable& table) {
  ScoreTable merits;
  merits.unit = table.unit;
  for (Index block = 0; block < table.validation_blocks; ++block) {
    const double weight = table.weights[block];
    if (weight == 0) continue;
    merits.weights.push_back(weight);
    for (const double total : table.block(block)) {
      merits.totals.push_back(table.metric.merit(table.metric.score(total, weight)) * weight);
    }
  }
  require(std::ranges::all_of(merits.totals, [](double total) { return std::isfinite(total); }),
          "Every candidate needs a finite score in every block.");
  return merits;
}

// Candidates repeat when they have the same score, and the same blocks or else the same setting.
Ranking ranking_of(const Numbers& scores, const ScoreTable& table, const Indexes& settings) {
  const auto before = [&](Index a, Index b) {
    if (scores[a] != scores[b]) return scores[a] > scores[b];
    for (Index block = 0; block < table.blocks(); ++block) {
      const auto totals = table.block(block);
      if (totals[a] != totals[b]) return totals[a] > totals[b];
    }
    if (table.blocks() > 1) return false;
    return settings.empty() ? a < b : settings[a] < settings[b];
  };
  Ranking ranking{.scores = scores, .order = best_first(scores), .distinct = {}};
  require(!ranking.order.empty(), "No trial has a score.");
  Indexes sorted = ranking.order;
  std::ranges::stable_sort(sorted, before);
  std::vector<bool> repeats(scores.size());
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    repeats[sorted[i]] = !before(sorted[i - 1], sorted[i]);
  }
  for (const Index i : ranking.order) {
    if (!repeats[i]) ranking.distinct.push_back(i);
  }
  return ranking;
}

// Agresti and Coull's, so that a perfect score still has some.
double noise_of_share(const Metric& metric, double score, double rows) {
  const double whole = metric.high.value_or(1);
  const double eased = (score / whole * rows + 2) / (rows + 4);
  return whole * std::sqrt(eased * (1 - eased) / (rows + 4));
}

// Whether the expected score lies ahead of another by more than the margin and rounding.
bool is_ahead(double expected, double other, double margin) {
  return expected - other > margin + 1e-12 * std::abs(other);
}

}  // namespace

Verdict judge(const Evidence& evidence) {
  const auto& [scores, given, folds, noise, rows, settings, baseline] = evidence;
  const auto fits = [size = scores.size()](std::size_t part) { return part == 0 || part == size; };
  require(fits(given.candidates()) && fits(settings.size()),
          "Every part of a log needs one value for each trial.");
  require(!baseline || *baseline < scores.size(), "There is no such candidate.");
  require(folds.value_or(2) >= 2, "Cross-validation needs at least 2 folds.");
  const Metric& metric = given.metric;
  const ScoreTable table = merits_of(given);
  const Ranking ranking = ranking_of(metric.merits(scores), table, settings);
  const Numbers& merits = ranking.scores;

  Verdict verdict;
  verdict.winner = ranking.order[0];
  verdict.distinct = static_cast<Index>(ranking.distinct.size());
  verdict.median = median(scores);
  verdict.lead = metric.gain(scores[verdict.winner], baseline ? scores[*baseline] : verdict.median);

  Errors errors;
  if (table.blocks() > 1) {
    errors = errors_from_blocks(ranking, table, folds);
  } else if (noise) {
    errors = errors_from_noise(ranking, *noise);
  } else if (rows) {
    errors = errors_from_noise(ranking, noise_of_share(metric, scores[verdict.winner], *rows));
  } else {
    return verdict;
  }
  const double expected = merits[verdict.winner] - errors.luck;
  const double score = metric.merit(expected);
  verdict.estimate = Estimate{.score = score,
                              .low = metric.clamp(score - errors.reach),
                              .high = metric.clamp(score + errors.reach)};
  verdict.margins = errors.margins;
  for (const Index i : ranking.order) {
    if (!is_ahead(expected, merits[i], errors.margins[i])) verdict.tied.push_back(i);
  }
  if (verdict.distinct == 1) return verdict;

  verdict.wins_again = errors.wins_again;
  const auto share = luck_share(errors.luck, verdict.lead);
  if (share) verdict.luck_share = std::min(*share, 1.0);
  if (baseline && verdict.lead <= 0) {
    verdict.finding = Finding::baseline_best;
    return verdict;
  }
  const Index rival = baseline.value_or(ranking.order[ranking.order.size() / 2]);
  const double margin = baseline ? errors.margins[rival] : errors.middle_margin;
  // The median of an even number lies ahead of that rival, so the lead is only a part of this one.
  const double part =
      verdict.lead > 0 ? verdict.lead / (merits[verdict.winner] - merits[rival]) : 1;
  const double lead = part * (expected - merits[rival]);
  verdict.lead_estimate =
      Estimate{.score = lead, .low = lead - part * margin, .high = lead + part * margin};
  if (is_ahead(expected, merits[rival], margin)) {
    verdict.finding = Finding::real;
  } else {
    verdict.finding = share.value_or(1) >= mostly_luck ? Finding::luck : Finding::unclear;
  }
  return verdict;
}

Verdict judge_table(const ScoreTable& table) {
  Evidence evidence;
  evidence.scores = scores_on(table, range(0, table.validation_blocks));
  evidence.table = table;
  return judge(evidence);
}

}  // namespace wc
