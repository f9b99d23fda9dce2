#pragma once

// The verdict of a walk-forward study. docs/walk-forward.md gives the rules.

#include <cstdint>
#include <optional>

#include "selection/chance.hpp"
#include "stats/random.hpp"

namespace wc {

enum class StudyFinding : std::uint8_t { leak, skill, no_contest, luck, unconfirmed };

// How the winner compares with luck before the holdout is opened.
enum class OnFolds : std::uint8_t {
  no_lead,        // It is alone or all tie, and it is not clear of the control.
  luck,           // The formula explains most of its lead.
  below_control,  // The formula does not, but the control's best is as high.
  above_both,     // It is above the formula and the control.
  above_control,  // It is clear of the control. The formula, built from its rivals, is no guide.
  above_chance,   // It is out of luck's reach, and so is the control: shifting left the pattern.
};

enum class OnHoldout : std::uint8_t {
  chance,     // The winner's score is not clearly above no skill's.
  hindsight,  // It is, but its bets do not clearly win.
  holds,
};

// Why a signal that is known to be there was not found.
enum class Missed : std::uint8_t { nothing, untried, unchosen, faint };

// A signal that was put into simulated prices, and the models that have its column.
struct KnownSignal {
  double strength = 0;
  Indexes models;
};

struct StudyScores {
  Numbers validation;  // Each small model's mean over the folds.
  Numbers control;     // The same on labels shifted in time.
  Numbers walking;     // The same on folds that walk forward, where the study's are shuffled.
  Chance chance_on_folds;
  double holdout = undefined;  // The winner's.
  double bets = 0;             // The winner's on the holdout: see bets_evidence.
  Chance chance;               // On the holdout.
  double span = 1;             // The one that both chances allow for.
  KnownSignal signal;
};

struct StudyVerdict {
  StudyFinding finding = StudyFinding::no_contest;
  OnFolds on_folds = OnFolds::no_lead;
  OnHoldout on_holdout = OnHoldout::chance;
  Missed missed = Missed::nothing;
  double mean = undefined;
  double sigma = 0;
  double formula = undefined;  // The best score that luck predicts: see ExpectedBest.
  double exact = undefined;
  std::optional<double> share;  // Of the winner's lead over the mean, if it has one.
};
StudyVerdict judge_study(const StudyScores& scores);

}  // namespace wc
