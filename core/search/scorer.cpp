#include "search/scorer.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "search/scoring.hpp"
#include "search/tree_fit.hpp"
#include "stats/require.hpp"

namespace wc {
namespace {

bool label_varies(const Dataset& data, std::span<const Row> rows) {
  return std::ranges::any_of(rows,
                             [&](Row row) { return data.labels[row] != data.labels[rows[0]]; });
}

// Rows that are scored together: where they start in the fold, and where their blocks end from
// there.
struct Window {
  Row first = 0;
  Rows ends;
};

std::vector<Window> windows_of(const Fold& fold, Index validation_blocks) {
  std::vector<Window> windows;
  for (Index block = 0; block < fold.block_ends.size(); ++block) {
    if (block == 0 || validation_blocks == 0 || block == validation_blocks) {
      windows.push_back({.first = block == 0 ? 0 : fold.block_ends[block - 1], .ends = {}});
    }
    windows.back().ends.push_back(fold.block_ends[block] - windows.back().first);
  }
  return windows;
}

}  // namespace

Scorer::Scorer(Dataset data, std::vector<Fold> folds, Judging judging)
    : data_(std::move(data)),
      folds_(std::move(folds)),
      judging_(std::move(judging)),
      binnings_(folds_.size()),
      logistic_caches_(folds_.size()) {
  require(data_.columns() > 0 && data_.values.size() == data_.columns() * data_.rows(),
          "A data set needs at least one column, with a value for every row.");
  const auto is_known = [&](double label) { return data_.is_numeric() || label < data_.classes; };
  require(std::ranges::all_of(data_.labels, is_known), "Every label must be one of the classes.");
  require_suits(judging_.metric, data_);
  require(!folds_.empty(), "A search needs at least one fold.");
  for (std::size_t fold = 0; fold < folds_.size(); ++fold) check(fold);
}

[[gnu::cold]] void Scorer::check(std::size_t index) const {
  const Fold& fold = folds_[index];
  const auto exists = [&](Row row) { return row < data_.rows(); };
  require(std::ranges::all_of(fold.train, exists) && std::ranges::all_of(fold.scored, exists) &&
              std::ranges::is_sorted(fold.block_ends) && !fold.block_ends.empty() &&
              fold.block_ends.back() == fold.scored.size(),
          "A fold names rows that the data set does not have.");

  const auto need_two = [&](std::span<const Row> rows, const char* kind,
                            const std::string& reason) {
    if (label_varies(data_, rows)) return;
    std::string message = "The label has only one value in the " + std::to_string(rows.size());
    message += kind;
    if (judging_.has_holdout && index + 1 == folds_.size()) {
      message += " of the holdout";
    } else if (folds_.size() > 1) {
      message += " of fold " + std::to_string(index + 1);
    }
    refuse(message + reason);
  };
  need_two(fold.train, " training rows",
           data_.classes == 2 ? "; a model needs both values to learn from."
                              : "; a model needs more to learn from.");
  const Metric& metric = judging_.metric;
  if (metric.name != "roc_auc" && metric.name != "r2") return;
  for (const auto& [first, ends] : windows_of(fold, judging_.validation_blocks)) {
    need_two(std::span(fold.scored).subspan(first, ends.back()), " scored rows",
             "; " + metric.label +
                 (data_.is_numeric() ? " needs more than one." : " needs both values."));
  }
}

void Scorer::begin(const Candidate& candidate) {
  require(std::ranges::all_of(candidate.columns, [&](Column at) { return at < data_.columns(); }),
          "A candidate names a column that the data set does not have.");
  require(judging_.has_holdout || !candidate.refit, "There is no holdout to refit for.");
  candidate_ = candidate;
  const std::size_t searched = folds_.size() - (judging_.has_holdout ? 1 : 0);
  fold_ = candidate.refit ? searched : 0;
  end_fold_ = candidate.refit ? searched + 1 : searched;
  fit_.reset();
  finished_.clear();
  finished_raw_.clear();
}

std::unique_ptr<Fit> Scorer::start_fit() {
  const Fold& fold = folds_[fold_];
  const bool takes_all = candidate_.columns.empty();
  const Columns columns =
      takes_all ? range(0, static_cast<Column>(data_.columns())) : candidate_.columns;
  if (candidate_.logit_c) {
    LogisticCache unshared;
    return fit_logistic(data_, fold, columns, *candidate_.logit_c,
                        takes_all ? logistic_caches_[fold_] : unshared);
  }
  if (candidate_.stopping_seed) {
    return fit_trees_stopping_early(data_, fold, columns, candidate_.trees,
                                    static_cast<Seed>(*candidate_.stopping_seed));
  }
  auto binning = takes_all ? binnings_[fold_] : nullptr;
  if (!binning) binning = std::make_shared<Binning>(data_, fold.train, fold.scored, columns);
  if (takes_all) binnings_[fold_] = binning;
  return fit_trees(binning, candidate_.trees);
}

bool Scorer::advance() {
  if (fold_ == end_fold_) return true;
  if (!fit_) {
    fit_ = start_fit();
    prepared_ = false;
  }
  prepared_ = prepared_ || fit_->prepare();
  if (!prepared_) return false;
  if (fit_->advance()) {
    finished_ = totals();
    const auto raw = fit_->raw_scores();
    finished_raw_.insert(finished_raw_.end(), raw.begin(), raw.end());
    fit_.reset();
    ++fold_;
  }
  return fold_ == end_fold_;
}

Numbers Scorer::totals() const {
  Numbers totals = finished_;
  if (!fit_ || !prepared_) return totals;
  const Fold& fold = folds_[fold_];
  for (const auto& [first, ends] : windows_of(fold, judging_.validation_blocks)) {
    const auto rows = std::span(fold.scored).subspan(first, ends.back());
    const auto raw =
        fit_->raw_scores().subspan(first * data_.outputs(), rows.size() * data_.outputs());
    const Numbers own = window_totals(judging_.metric, data_, rows, raw, ends);
    totals.insert(totals.end(), own.begin(), own.end());
  }
  return totals;
}

Numbers block_weights(const std::vector<Fold>& folds) {
  Numbers weights;
  for (const Fold& fold : folds) {
    Row first = 0;
    for (const Row end : fold.block_ends) weights.push_back(end - std::exchange(first, end));
  }
  return weights;
}

}  // namespace wc
