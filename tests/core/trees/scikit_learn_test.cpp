#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <sstream>
#include <string>

#include "stats/random.hpp"
#include "support/files.hpp"
#include "trees/training.hpp"

namespace wc::test {
namespace {

TreeSetting setting_in(const nlohmann::json& fit) {
  const auto& setting = fit["setting"];
  const auto& depth = setting["max_depth"];
  return {.learning_rate = setting["learning_rate"],
          .max_leaf_nodes = setting["max_leaf_nodes"],
          .max_depth = depth.is_null() ? std::nullopt : std::optional(depth.get<int>()),
          .min_samples_leaf = setting["min_samples_leaf"],
          .l2_regularization = setting["l2_regularization"],
          .max_iter = setting["max_iter"]};
}

Dataset dataset_in(const nlohmann::json& table) {
  Dataset data;
  for (const char label : table["labels"].get<std::string>()) {
    data.labels.push_back(label == '1' ? 1 : 0);
  }
  for (const auto& column : table["columns"]) {
    std::istringstream cells(column.get<std::string>());
    for (std::string cell; cells >> cell;) data.values.push_back(std::stod(cell));
  }
  return data;
}

Trained train_in_order(const Dataset& data, Row train_end, Row first_scored, Row scored_end,
                       const TreeSetting& setting) {
  const Columns columns = range(0, static_cast<Column>(data.columns()));
  return train(bin(data, range(0, train_end), range(first_scored, scored_end), columns), setting);
}

}  // namespace

TEST_CASE("trees give scikit-learn's raw scores on awkward tables", "[trees]") {
  const auto tables = reference("trees");
  REQUIRE(!tables.empty());
  for (const auto& table : tables) {
    const Dataset data = dataset_in(table);
    const auto rows = static_cast<Row>(data.rows());
    for (const auto& fit : table["fits"]) {
      INFO(table["name"] << " " << fit["setting"]);
      const Trained expected{.raw = fit["raw"], .leaves = fit["leaves"]};
      const auto cut = static_cast<Row>(rows - expected.raw.size());
      require_same(train_in_order(data, cut, cut, rows, setting_in(fit)), expected);
    }
  }
}

// The API tests train all 200 in WebAssembly. `./dev native "[all-trials]"` does so natively.
static void require_lesson_trials(std::size_t count) {
  const Dataset data = elec2();
  const auto lesson = reference("trials");
  const Row earlier = lesson["rows"]["earlier"][0];
  const Row validation = lesson["rows"]["validation"][0];
  const Row test = lesson["rows"]["test"][0];
  const Row end = lesson["rows"]["test"][1];
  const auto right = [&](std::span<const double> raw, Row first) {
    return std::ranges::count_if(
        raw, [&](double score) { return (score > 0) == (data.labels[first++] == 1); });
  };
  for (std::size_t number = 0; number < count; ++number) {
    INFO("trial " << number);
    const auto& trial = lesson["trials"].at(number);
    const TreeSetting setting = setting_in(trial);
    const Trained main = train_in_order(data, validation, validation, end, setting);
    const std::span raw(main.raw);
    CHECK(trial["leaves"] == main.leaves);
    CHECK_THAT(raw.front(), near(trial["raw_first_last"][0], 1e-7));
    CHECK_THAT(raw.back(), near(trial["raw_first_last"][1], 1e-7));
    CHECK(trial["validation_right"] == right(raw.first(test - validation), validation));
    CHECK(trial["test_right"] == right(raw.last(end - test), test));
    CHECK(trial["earlier_right"] ==
          right(train_in_order(data, earlier, earlier, validation, setting).raw, earlier));
    CHECK(trial["refit_test_right"] ==
          right(train_in_order(data, test, test, end, setting).raw, test));
  }
}

TEST_CASE("trees equal scikit-learn's on the lesson's first trials", "[trees]") {
  require_lesson_trials(2);
}

TEST_CASE("trees equal scikit-learn's on all the lesson's trials", "[.][all-trials]") {
  require_lesson_trials(200);
}

}  // namespace wc::test
