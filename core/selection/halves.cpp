#include "selection/halves.hpp"

#include <string>

#include "stats/require.hpp"

namespace wc {
namespace {

constexpr Seed first_split_seed = 100;

Halves halve(const ScoreTable& table, Index blocks, Seed split, const char* analysis) {
  Indexes group_of(blocks);
  Index groups = 0;
  for (Index block = 0; block < blocks; ++block) {
    if (block == 0 || table.days.empty() || table.days.at(block) != table.days[block - 1]) ++groups;
    group_of[block] = groups - 1;
  }
  require_blocks(table, groups, 2, analysis);

  const Indexes order = Random(first_split_seed + split).permutation(groups);
  std::vector<std::uint8_t> chooses(groups);
  for (Index place = 0; place < groups / 2; ++place) chooses[order[place]] = 1;
  Halves halves;
  for (Index block = 0; block < blocks; ++block) {
    (chooses[group_of[block]] != 0 ? halves.choose : halves.judge).push_back(block);
  }
  return halves;
}

}  // namespace

Halves by_role(const ScoreTable& table) {
  if (table.validation_blocks == table.blocks()) {
    return halve(table, table.blocks(), 0, "Judging a winner without test scores");
  }
  return {.choose = range(0, table.validation_blocks),
          .judge = range(table.validation_blocks, table.blocks())};
}

Halves same_months(const ScoreTable& table, Seed split) {
  return halve(table, table.blocks(), split, "The same-months control");
}

Halves within_validation(const ScoreTable& table, Seed split) {
  const std::string analysis = "Halving the validation " + plural_of(table.unit);
  return halve(table, table.validation_blocks, split, analysis.c_str());
}

void require_blocks(const ScoreTable& table, Index count, Index needed, const char* analysis) {
  if (count >= needed) return;
  refuse(std::string(analysis) + " needs at least " + std::to_string(needed) + " " +
         plural_of(table.unit) + ", and these scores cover " + std::to_string(count) + ".");
}

}  // namespace wc
