#include "selection/bootstrap.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "stats/ranks.hpp"
#include "stats/require.hpp"

namespace wc {
namespace {

constexpr Index samples = 1000;

// Candidates are summed in tiles that fit the registers. Floats count exactly up to 16 million.
using Lanes = float __attribute__((vector_size(16)));
constexpr Index lanes = 4;
using Tile = std::array<Lanes, 10>;
constexpr Index tile_size = sizeof(Tile) / sizeof(float);

Numbers validation_totals(const ScoreTable& table, Index candidate) {
  Numbers totals(table.validation_blocks);
  for (Index block = 0; block < totals.size(); ++block)
    totals[block] = table.block(block)[candidate];
  return totals;
}

// How much better each validation total is than the winner's, which keeps the digits that matter in
// a float: one tile of candidates after another, each block by block.
std::vector<Tile> tile_gains(const ScoreTable& table, Index winner) {
  const Index blocks = table.validation_blocks;
  // Dividing by a power of two loses nothing, and keeps any unit within a float's range.
  int exponent = 0;
  std::frexp(mean(validation_totals(table, winner)), &exponent);
  const double scale = std::ldexp(1.0, -exponent);
  std::vector<Tile> tiles(std::size_t{blocks} * ((table.candidates() + tile_size - 1) / tile_size));
  for (Index block = 0; block < blocks; ++block) {
    const auto totals = table.block(block);
    for (std::size_t i = 0; i < totals.size(); ++i) {
      tiles[i / tile_size * blocks + block][i % tile_size / lanes][i % lanes] =
          static_cast<float>(scale * table.metric.gain(totals[i], totals[winner]));
    }
  }
  return tiles;
}

class Sample {
 public:
  explicit Sample(Index blocks) : times_(blocks), present_(blocks) {}

  void draw(Random& random) {
    std::ranges::fill(times_, 0.0F);
    random.count_draws(times_);
    size_ = 0;
    for (Index block = 0; block < times_.size(); ++block) {
      present_[size_] = block;
      size_ += times_[block] > 0 ? 1 : 0;
    }
  }

  [[nodiscard]] Tile sum(std::span<const Tile> by_block) const {
    Tile sum{};
    for (const Index block : std::span(present_).first(size_)) {
      for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += by_block[block][i] * times_[block];
    }
    return sum;
  }

  [[nodiscard]] double sum(const Numbers& by_block) const {
    double sum = 0;
    for (const Index block : std::span(present_).first(size_))
      sum += by_block[block] * times_[block];
    return sum;
  }

 private:
  std::vector<float> times_;
  Indexes present_;
  Index size_ = 0;
};

}  // namespace

Bootstrap bootstrap(const ScoreTable& table, Seed seed) {
  const Index blocks = table.validation_blocks;
  require_blocks(table, blocks, 5,
                 ("The bootstrap of the validation " + plural_of(table.unit)).c_str());
  const Metric& metric = table.metric;
  const Numbers scores = scores_on(table, range(0, blocks));
  const Indexes order = best_first(metric.merits(scores));
  require(!order.empty(), "No candidate can win: each has a score that is NaN.");
  const Index winner = order.front();
  // The last of those tied for the middle, which is the one that the lesson measures against.
  const auto is_middling = [&](Index i) { return scores[i] == scores[order[order.size() / 2]]; };
  const Index middle = *std::find_if(order.rbegin(), order.rend(), is_middling);

  const Numbers winner_totals = validation_totals(table, winner);
  const Numbers middle_totals = validation_totals(table, middle);
  const std::vector<Tile> tiles = tile_gains(table, winner);
  std::vector<Tile> sums(tiles.size() / blocks);
  const auto gain = [&](Index i) { return sums[i / tile_size][i % tile_size / lanes][i % lanes]; };
  Random random(seed);
  Sample sample(blocks);
  Indexes wins(scores.size());
  Numbers winner_scores;
  Numbers leads;
  for (Index round = 0; round < samples; ++round) {
    sample.draw(random);
    Lanes highest{};
    for (std::size_t tile = 0; tile < sums.size(); ++tile) {
      sums[tile] = sample.sum(std::span(tiles).subspan(tile * blocks, blocks));
      for (const Lanes four : sums[tile]) highest = four > highest ? four : highest;
    }
    const float best = std::max({highest[0], highest[1], highest[2], highest[3]});
    Index first_best = 0;
    while (first_best + 1 < wins.size() && gain(first_best) != best) ++first_best;
    ++wins[first_best];
    const double weight = sample.sum(table.weights);
    const double total = sample.sum(winner_totals);
    const double other = sample.sum(middle_totals);
    winner_scores.push_back(metric.score(total, weight));
    leads.push_back(metric.squared ? metric.gain(winner_scores.back(), metric.score(other, weight))
                                   : metric.gain(total, other) / weight);
  }
  return {.winner = winner,
          .winner_sd = sample_sd(winner_scores),
          .lead = metric.gain(scores[winner], scores[middle]),
          .lead_low = quantile(leads, 0.025),
          .lead_high = quantile(leads, 0.975),
          .wins_again = static_cast<double>(wins[winner]) / samples,
          .winners = static_cast<Index>(std::ranges::count_if(wins, [](Index n) { return n > 0; })),
          .wins = wins};
}

}  // namespace wc
