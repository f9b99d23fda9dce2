#include "datasets/stored.hpp"

#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "stats/require.hpp"

namespace wc {
namespace {

using Json = nlohmann::json;

// Gathers the numbers under each key, wherever it stands, with NaN for null, and all the strings.
// The library's document tree would add a tenth to the module's size.
class Gathered {
 public:
  explicit Gathered(const std::string& text) { Json::sax_parse(text, this); }

  [[nodiscard]] const Numbers& operator[](const std::string& key) const { return numbers_.at(key); }
  [[nodiscard]] const std::vector<std::string>& strings() const { return strings_; }

  bool key(const std::string& name) {
    current_ = &numbers_[name];
    return true;
  }
  bool number_float(double value, const std::string& /*text*/ = {}) {
    require(current_ != nullptr, "The stored search is not a JSON object.");
    current_->push_back(value);
    return true;
  }
  bool number_integer(Json::number_integer_t n) { return number_float(static_cast<double>(n)); }
  bool number_unsigned(Json::number_unsigned_t n) { return number_float(static_cast<double>(n)); }
  bool null() { return number_float(undefined); }
  bool string(const std::string& text) {
    strings_.push_back(text);
    return true;
  }
  static bool boolean(bool /*value*/) { return true; }
  static bool binary(const Json::binary_t& /*value*/) { return true; }
  static bool start_object(std::size_t /*size*/) { return true; }
  static bool end_object() { return true; }
  static bool start_array(std::size_t /*size*/) { return true; }
  static bool end_array() { return true; }
  static bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                          const std::exception& error) {
    refuse(error.what());
  }

 private:
  std::map<std::string, Numbers> numbers_;
  Numbers* current_ = nullptr;
  std::vector<std::string> strings_;
};

TreeSetting read_setting(const Gathered& file, std::size_t trial) {
  const auto number = [&](const char* key) { return file[key].at(trial); };
  const auto whole = [&](const char* key) { return static_cast<int>(number(key)); };
  const bool any_depth = std::isnan(number("max_depth"));
  return {.learning_rate = number("learning_rate"),
          .max_leaf_nodes = whole("max_leaf_nodes"),
          .max_depth = any_depth ? std::nullopt : std::optional(whole("max_depth")),
          .min_samples_leaf = whole("min_samples_leaf"),
          .l2_regularization = number("l2_regularization"),
          .max_iter = whole("max_iter")};
}

Part read_part(const Gathered& file, std::size_t part) {
  const std::size_t columns = file["means"].size() / file["rows"].size();
  const auto means = std::span(file["means"]).subspan(part * columns, columns);
  return {.rows = static_cast<Row>(file["rows"].at(part)),
          .up_share = file["up_share"].at(part),
          .persistence = file["persistence"].at(part),
          .means = Numbers(means.begin(), means.end())};
}

std::vector<Numbers> read_right_guesses(const Gathered& file) {
  std::vector<Numbers> right;
  for (const std::string& letters : file.strings()) {
    const double like = file["like"].at(right.size());
    Numbers own = like < 0 ? Numbers(letters.size()) : right.at(static_cast<std::size_t>(like));
    for (std::size_t block = 0; block < own.size(); ++block) own[block] += letters.at(block) - 'O';
    right.push_back(own);
  }
  return right;
}

}  // namespace

StoredSearch read_stored_search(const std::string& text) {
  const Gathered file(text);
  StoredSearch search;
  ScoreTable& table = search.table;
  table = tabulate(read_right_guesses(file), file["weights"]);
  table.metric = metric_named("accuracy");
  table.unit = Unit::day;
  table.baseline = file["baseline"];
  table.validation_blocks = static_cast<Index>(file["validation_blocks"].at(0));
  for (const double day : file["days"]) table.days.push_back(static_cast<int>(day));
  for (Index trial = 0; trial < table.candidates(); ++trial) {
    search.settings.push_back(read_setting(file, trial));
  }
  for (std::size_t part = 0; part < file["rows"].size(); ++part) {
    search.parts.push_back(read_part(file, part));
  }
  return search;
}

}  // namespace wc
