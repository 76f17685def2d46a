// Reads a file of variations.
#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/files/numbers.h"
#include "lib/amplitudes/files/reader.h"
#include "lib/amplitudes/studies/systematics.h"
#include "lib/base/io/file.h"

namespace recharm {
namespace {

// Makes one change of a variation. Its steps are taken with this sign.
void make_change(const YamlNode& node, double sign, const Catalogue& catalogue,
                 std::vector<Source>& sources) {
  const std::filesystem::path folder = std::filesystem::path(node.location().file).parent_path();
  const auto for_each_file = [&](const char* key, const auto& use) {
    if (node.find(key) == nullptr) return;
    const std::vector<std::string> paths = node.required(key).texts();
    if (paths.size() != sources.size())
      throw InputError(
          fmt::format("'{}' needs a file for each of the {} models", key, sources.size()));
    for (std::size_t i = 0; i < paths.size(); ++i) use(sources[i], (folder / paths[i]).string());
  };
  for_each_file("model", [&](Source& source, const std::string& path) {
    source.file = with_magnitudes(open_model_file(path, catalogue));
    source.is_replaced = true;
    if (to_string(build_model(source.file).decay) != to_string(source.sample.model.decay))
      throw InputError(path + " has another decay than the model");
  });
  for_each_file("add", [&](Source& source, const auto& path) { source.add_from(path, catalogue); });
  if (node.find("particles") != nullptr || node.find("amplitudes") != nullptr) {
    if (sources.size() > 1)
      throw InputError("with several models, 'add' names a file of additions for each");
    sources[0].file = with_additions(std::move(sources[0].file), node, catalogue.entries);
  }
  for (const char* role : {"data", "background", "mc"})
    for_each_file(role, [&](Source& source, const std::string& path) { source.read(role, path); });
  for (const auto& [key, use] : {std::pair("efficiency", HistogramUse::efficiency),
                                 {"background_shape", HistogramUse::background}}) {
    for_each_file(key, [kind = use](Source& source, const std::string& path) {
      source.read_shape(kind, path);
    });
  }
  for (const std::string_view key : {"set", "vary"}) {
    for (const YamlNode& number : node.section(key)) {
      const auto moved = [&](double old, std::string_view unit) {
        const double given = NumberReader(node, catalogue.entries).read(number, unit).value;
        return key == "vary" ? old + sign * given : given;
      };
      changed_number(number.key(), moved)(sources);
    }
  }
}

void add_changes(const YamlNode& node, const Catalogue& catalogue, Variation& variation) {
  node.allow_only({"vary", "set", "particles", "amplitudes", "add", "model", "data", "mc",
                   "background", "efficiency", "background_shape", "insignificant"});
  const auto is_empty = [](const YamlNode& one) {
    return one.key() == "insignificant" || one.is_null() || (one.is_map() && one.members().empty());
  };
  if (std::ranges::all_of(node.members(), is_empty)) node.fail("this variation changes nothing");
  if (const YamlNode* flag = node.find("insignificant"))
    variation.adds_insignificant |= flag->flag();
  variation.changes.emplace_back(std::bind_front(make_change, node, 1, catalogue));
  if (!node.section("vary").empty())
    variation.changes.emplace_back(std::bind_front(make_change, node, -1, catalogue));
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
