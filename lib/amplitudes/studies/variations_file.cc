// Reads a file of variations.
#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/files/numbers.h"
#include "lib/amplitudes/files/parameters.h"
#include "lib/amplitudes/files/reader.h"
#include "lib/amplitudes/studies/systematics.h"
#include "lib/base/io/file.h"

namespace recharm {
namespace {

// One change of a variation. It keeps its part of the file, and does the work when it is made.
class WrittenChange {
 public:
  WrittenChange(YamlNode node, double sign, Catalogue catalogue)
      : node_(std::move(node)), sign_(sign), catalogue_(std::move(catalogue)) {}

  void operator()(std::vector<Source>& sources) const {
    for_each_file("model", sources, [&](Source& source, const std::string& path) {
      source.file = with_magnitudes(open_model_file(path, catalogue_));
      source.is_replaced = true;
      if (to_string(build_model(source.file).decay) != to_string(source.sample.model.decay)) {
        throw InputError(path + " has another decay than the model");
      }
    });
    for_each_file("add", sources, [&](Source& source, const std::string& path) {
      source.add_from(path, catalogue_);
    });
    add_inline(sources);
    for (const char* role : {"data", "background", "mc"}) {
      for_each_file(role, sources,
                    [&](Source& source, const std::string& path) { source.read(role, path); });
    }
    for (const YamlNode& number : node_.section("set")) move(number, false, sources);
    for (const YamlNode& number : node_.section("vary")) move(number, true, sources);
  }

 private:
  void for_each_file(const char* key, std::vector<Source>& sources,
                     const std::function<void(Source&, const std::string&)>& use) const {
    const YamlNode* node = node_.find(key);
    if (node == nullptr) return;
    const std::vector<std::string> paths = node->texts();
    if (paths.size() != sources.size()) {
      throw InputError(
          fmt::format("'{}' needs a file for each of the {} models", key, sources.size()));
    }
    const std::filesystem::path folder = std::filesystem::path(node->location().file).parent_path();
    for (std::size_t i = 0; i < paths.size(); ++i) use(sources[i], (folder / paths[i]).string());
  }

  void add_inline(std::vector<Source>& sources) const {
    if (node_.find("particles") == nullptr && node_.find("amplitudes") == nullptr) return;
    if (sources.size() > 1)
      throw InputError("with several models, 'add' names a file of additions for each");
    sources[0].file = with_additions(std::move(sources[0].file), node_, catalogue_.entries);
  }

  void move(const YamlNode& number, bool is_step, std::vector<Source>& sources) const {
    const auto moved = [&](double old, std::string_view unit) {
      const double given = NumberReader(node_, catalogue_.entries).read(number, unit).value;
      return is_step ? old + sign_ * given : given;
    };
    changed_number(number.key(), moved)(sources);
  }

  YamlNode node_;
  double sign_;
  Catalogue catalogue_;
};

void add_changes(const YamlNode& node, const Catalogue& catalogue, Variation& variation) {
  node.allow_only({"vary", "set", "particles", "amplitudes", "add", "model", "data", "mc",
                   "background", "insignificant"});
  const auto is_empty = [](const YamlNode& one) {
    return one.key() == "insignificant" || one.is_null() || (one.is_map() && one.members().empty());
  };
  if (std::ranges::all_of(node.members(), is_empty)) node.fail("this variation changes nothing");
  if (const YamlNode* flag = node.find("insignificant"))
    variation.adds_insignificant |= flag->flag();
  variation.changes.emplace_back(WrittenChange(node, 1, catalogue));
  if (!node.section("vary").empty())
    variation.changes.emplace_back(WrittenChange(node, -1, catalogue));
}

}  // namespace

std::vector<Variation> read_variations(const std::string& path, const Catalogue& catalogue) {
  const YamlNode root = YamlNode::parse(read_text_file(path), input_name(path));
  root.expect_file({"variations"});
  std::vector<Variation> variations;
  for (const YamlNode& row : root.required("variations").members()) {
    Variation& variation = variations.emplace_back(Variation{row.key(), row.location()});
    if (row.is_map()) {
      add_changes(row, catalogue, variation);
    } else if (!row.is_text() && !row.is_null()) {
      for (const YamlNode& item : row.items()) add_changes(item, catalogue, variation);
    }
    if (variation.changes.empty())
      row.fail("expected a change such as 'vary: {radius: 1}', or a list of them");
  }
  if (variations.empty()) root.required("variations").fail("there is no variation");
  return variations;
}

}  // namespace recharm
