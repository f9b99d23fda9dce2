#include <array>

#include "codes.hpp"
#include "datasets/returns.hpp"
#include "marshal.hpp"
#include "trading/best_trader.hpp"
#include "trading/calls.hpp"
#include "trading/copycat.hpp"
#include "trading/gains.hpp"
#include "trading/unknown_markets.hpp"

namespace wc::binding {

using emscripten::value_object;

constexpr std::array market_truths{"noise", "missed", "skill"};

EMSCRIPTEN_BINDINGS(trading) {
  value_object<Calls>("Calls")
      .field("hits", &Calls::hits)
      .field("right", &Calls::right)
      .field("gains", &Calls::gains)
      .field("gain", &Calls::gain);
  value_object<Coins>("Coins")
      .field("first", &Coins::first)
      .field("second", &Coins::second)
      .field("star_level", &Coins::star_level)
      .field("stars", &Coins::stars)
      .field("stars_first", &Coins::stars_first)
      .field("stars_second", &Coins::stars_second);
  value_object<Trades>("Trades")
      .field("days", &Trades::days)
      .field("curves", &Trades::curves)
      .field("gains", &Trades::gains)
      .field("order", &Trades::order)
      .field("always_up", &Trades::always_up)
      .field("inputs", &Trades::inputs);
  value_object<LuckTerms>("LuckTerms")
      .field("one_in_n", &LuckTerms::one_in_n)
      .field("one_in_ne", &LuckTerms::one_in_ne)
      .field("gamma", &LuckTerms::gamma)
      .field("blend", &LuckTerms::blend);
  value_object<BestTrader>("BestTrader")
      .field("trader", &BestTrader::trader)
      .field("gain", &BestTrader::gain)
      .field("mean", &BestTrader::mean)
      .field("sigma", &BestTrader::sigma)
      .field("terms", &BestTrader::terms)
      .field("by_luck", &BestTrader::by_luck)
      .field("share", &BestTrader::share);
  emscripten::register_type<std::vector<BestTrader>>("BestTrader[]");
  value_object<Sequel>("Sequel")
      .field("promised", &Sequel::promised)
      .field("made", &Sequel::made)
      .field("field", &Sequel::field);
  value_object<Copies>("Copies")
      .field("days", &Copies::days)
      .field("copied", &Copies::copied)
      .field("curve", &Copies::curve)
      .field("right", &Copies::right)
      .field("overlapping", &Copies::overlapping)
      .field("fold_of", &Copies::fold_of);
  using Known = Code<&UnknownMarket::truth, market_truths>;
  Known::declare();
  value_object<UnknownMarket>("UnknownMarket")
      .field("truth", Known::get, Known::set)
      .field("folds", &UnknownMarket::folds)
      .field("winner", &UnknownMarket::winner)
      .field("by_luck", &UnknownMarket::by_luck)
      .field("gain", &UnknownMarket::gain)
      .field("holdout_gain", &UnknownMarket::holdout_gain)
      .field("holdout", &UnknownMarket::holdout)
      .field("bar", &UnknownMarket::bar)
      .field("is_confirmed", &UnknownMarket::is_confirmed);
  emscripten::register_type<std::vector<UnknownMarket>>("UnknownMarket[]");

  expose<deal_markets>("deal_markets");
  expose<returns_over>("returns_over");
  expose<first_call_day>("first_call_day");
  expose<judge_calls>("judge_calls");
  expose<toss_coins>("toss_coins");
  expose<noise_market>("noise_market");
  expose<trade_folds>("trade_folds");
  expose<trade_holdout>("trade_holdout");
  expose<best_trader>("best_trader");
  expose<average_best>("average_best");
  expose<sequel_of>("sequel_of");
  expose<copy_shuffled>("copy_shuffled");
  expose<copy_walking>("copy_walking");
}

}  // namespace wc::binding
