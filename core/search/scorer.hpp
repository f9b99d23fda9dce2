#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "learn/trees/binning.hpp"
#include "learn/trees/setting.hpp"
#include "search/fit.hpp"
#include "search/fold.hpp"
#include "search/logistic_fit.hpp"
#include "stats/metric.hpp"
#include "stats/random.hpp"

namespace wc {

struct Candidate {
  TreeSetting trees;
  std::optional<double> stopping_seed;  // Turns early stopping on.
  std::optional<double> logit_c;        // Logistic regression with this C, in place of the trees.
  Columns columns;                      // None stands for all.
  bool refit = false;                   // Scored on the holdout, in place of the folds.
};

// How candidates are judged.
struct Judging {
  Metric metric = metric_named("accuracy");
  bool has_holdout = false;  // The last fold is kept for refitted candidates.
  // If set, this many blocks are scored as one window and the rest as another. Otherwise each block
  // is scored alone.
  Index validation_blocks = 0;
};

// Scores one candidate after another on the same folds, preparing each fold only once.
class Scorer {
 public:
  Scorer(Dataset data, std::vector<Fold> folds, Judging judging = {});

  [[nodiscard]] const Dataset& data() const { return data_; }

  void begin(const Candidate& candidate);
  // Takes one short step and says whether every fold is scored.
  bool advance();
  // The candidate's row of a ScoreTable so far; a fold still being fitted counts as it now stands,
  // once its model has taken a step.
  [[nodiscard]] Numbers totals() const;
  // The raw scores of the scored rows of each fold that the candidate has finished, in turn.
  [[nodiscard]] const Numbers& raw_scores() const { return finished_raw_; }

 private:
  void check(std::size_t index) const;
  std::unique_ptr<Fit> start_fit();

  Dataset data_;
  std::vector<Fold> folds_;
  Judging judging_;
  std::vector<std::shared_ptr<Binning>> binnings_;
  std::vector<LogisticCache> logistic_caches_;

  Candidate candidate_;
  std::size_t fold_ = 0;
  std::size_t end_fold_ = 0;
  std::unique_ptr<Fit> fit_;
  bool prepared_ = false;
  Numbers finished_;
  Numbers finished_raw_;
};

// The weights of the ScoreTable that these folds fill.
Numbers block_weights(const std::vector<Fold>& folds);

}  // namespace wc
