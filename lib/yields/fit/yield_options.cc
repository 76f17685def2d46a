#include "lib/yields/fit/yield_options.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/yields/shapes/mixture.h"

namespace recharm::yields {
namespace {

// One range serves both columns.
Cell cell_of(const std::vector<Interval>& ranges, const YieldOptions& options, const char* name) {
  if (ranges.empty() || ranges.size() > options.column.size())
    throw InputError({option(name)}, "give it once, or once for each " + option("column"));
  for (const auto& [low, high] : ranges) {
    if (!(low < high && std::isfinite(high - low)))
      throw InputError({option(name)}, "it needs two finite ends, the lower first");
  }
  return {ranges.front(), options.column.size() == 2 ? ranges.back() : Axis{}.range};
}

// By what follows the @.
std::map<std::string, std::string> weights_of(const YieldOptions& options) {
  std::map<std::string, std::string> weights;
  for (const std::string& text : options.weight) {
    const std::size_t mark = text.rfind('@');
    const std::string scope = mark == std::string::npos ? "data" : text.substr(mark + 1);
    const std::string column(trim(text.substr(0, mark)));
    if (column.empty())
      throw InputError({option("weight")}, "expected the name of a column, or none");
    if (!weights.emplace(scope, column).second)
      throw InputError({option("weight")}, "it is given twice for @" + one_line(scope));
  }
  return weights;
}

// Those that end in one of `scopes`, or in none.
std::vector<std::string> cuts_for(const YieldOptions& options,
                                  const std::set<std::string>& scopes) {
  std::vector<std::string> cuts;
  for (const std::string& text : options.cut) {
    const std::size_t mark = text.rfind('@');
    if (mark == std::string::npos || scopes.contains(text.substr(mark + 1)))
      cuts.push_back(text.substr(0, mark));
  }
  return cuts;
}

std::vector<std::string> shape_words() {
  std::vector<std::string> words = analytic_words();
  words.insert(words.end(), {"template:FILE", "smeared:FILE", "double-smeared:FILE"});
  return words;
}

std::string kind_of(const std::string& word) { return word.substr(0, word.find(':')); }

// None for a shape that is no template.
std::optional<Smearing> smearing_of(const std::string& word) {
  if (kind_of(word) == "template") return Smearing::none;
  if (kind_of(word) == "smeared") return Smearing::one_gaussian;
  if (kind_of(word) == "double-smeared") return Smearing::two_gaussians;
  return std::nullopt;
}

struct MixtureReader {
  const YieldOptions& options;
  const Axes& axes;
  std::size_t template_bins;
  std::set<std::string>& files;
  std::map<std::string, std::string> weights = weights_of(options);
  std::set<std::string> used_weights{"data"};
  std::set<std::string> scopes{"data"};
  std::vector<Mixture::NamedShape> shapes;
  std::vector<Mixture::Component> components;

  void add(const std::string& name, std::string_view words) {
    if (name.empty()) throw InputError("the name before '=' is empty");
    if (std::ranges::count(components, name, &Mixture::Component::name) > 0 ||
        std::ranges::count(shape_words(), name, kind_of) > 0) {
      throw InputError(fmt::format("the name '{}' is taken", name));
    }
    const std::string text(trim(words));
    const std::size_t comma = text.find(',');
    std::vector<Mixture::Factor> factors;
    if (!axes[1].is_present()) {
      if (comma != std::string::npos && !smearing_of(text))
        throw InputError(fmt::format("'{}' is a product of shapes, which needs two columns", text));
      factors = {factor_of(text, 0, name)};
    } else if (comma != std::string::npos) {
      factors = {factor_of(std::string(trim(text.substr(0, comma))), 0, name),
                 factor_of(std::string(trim(text.substr(comma + 1))), 1, name)};
    } else if (smearing_of(text)) {
      factors = {factor_of(text, std::nullopt, name)};
    } else {
      factors = {factor_of(text, 0, name), factor_of(text, 1, name)};
    }
    components.push_back({name, factors});
  }

  Mixture::Factor factor_of(const std::string& word, std::optional<std::size_t> axis,
                            const std::string& owner) {
    std::vector<std::string> known = shape_words();
    for (const auto& [name, factors] : components) {
      if (name == word) return {(axis == 1 ? factors.back() : factors.front()).shape, axis};
      known.push_back(name);
    }
    const std::optional<Smearing> smearing = smearing_of(word);
    std::unique_ptr<Shape> shape =
        smearing ? template_shape(reading_of(word, owner), axes, axis, *smearing, template_bins)
                 : analytic_shape(word, axes, axis.value_or(0));
    if (!shape) throw InputError(not_among("shape", word, known));
    shapes.push_back({components.empty() ? "" : owner + ".", std::move(shape)});
    return {shapes.size() - 1, axis};
  }

  TableReading reading_of(const std::string& word, const std::string& owner) {
    const std::string kind = kind_of(word);
    const std::string name = word.substr(std::min(word.size(), kind.size() + 1));
    if (name.empty()) throw InputError(fmt::format("{0} needs a file, as in {0}:mc.csv", kind));
    const TableInput table = options.tables.contains(name) ? options.tables.at(name) : name;
    if (!table.path().empty()) files.insert(table.path());
    const std::string scope = owner != "data" && weights.contains(owner) ? owner : "mc";
    scopes.insert({"mc", owner});
    const std::vector<std::string> cuts = cuts_for(options, {"mc", owner == "data" ? "mc" : owner});
    if (!weights.contains(scope)) return {.table = table, .scope = "@mc", .cuts = cuts};
    used_weights.insert(scope);
    return {.table = table, .weight = weights.at(scope), .scope = "@" + owner, .cuts = cuts};
  }
};

}  // namespace

Axes axes_of(const YieldOptions& options) {
  for (const auto& [name, count] : {std::pair{"bins", options.bins},
                                    {"starts", options.starts},
                                    {"template_bins", options.template_bins},
                                    {"plot_bins", options.plot_bins}}) {
    if (count && (*count < 1 || *count > 1000))
      throw InputError({option(name)}, "expected a whole number from 1 to 1000");
  }
  const std::vector<std::string>& columns = options.column;
  const Location place{option("column")};
  if (columns.empty() || columns.size() > 2)
    throw InputError(place, "a fit has one variable or two");
  if (std::ranges::count(columns, "", folded_name) > 0)
    throw InputError(place, "the name is empty");
  if (std::ranges::count(columns, folded_name(columns.front()), folded_name) > 1)
    throw InputError(place, columns.front() + " is given twice");
  const Cell ranges = cell_of(options.range, options, "range");
  return {Axis{columns.front(), ranges[0]},
          Axis{columns.size() == 2 ? columns.back() : "", ranges[1]}};
}

std::optional<Cell> window_of(const YieldOptions& options, const Axes& axes) {
  if (options.window.empty()) return std::nullopt;
  const Cell window = cell_of(options.window, options, "window");
  for (std::size_t a = 0; a < axes.size(); ++a) {
    if (axes[a].range.contains(window[a].low) && axes[a].range.contains(window[a].high)) continue;
    throw InputError({option("window")}, "it reaches beyond the range of " + axes[a].column);
  }
  return window;
}

Sample read_data(const YieldOptions& options, const Axes& axes) {
  if (options.data.empty()) throw InputError("a yield fit needs a table of events");
  return read_sample(
      {options.data, options.rename, weights_of(options)["data"], "", cuts_for(options, {"data"})},
      axes);
}

Mixture read_mixture(const YieldOptions& options, const Axes& axes, std::size_t template_bins,
                     std::set<std::string>& files) {
  MixtureReader reader{options, axes, template_bins, files};
  at({option("signal")}, [&] { reader.add("signal", options.signal); });
  int unnamed = 0;
  for (const std::string& text : options.background) {
    at({option("background")}, [&] {
      // After a colon, an equals sign belongs to the name of a file.
      const std::size_t end = text.find_first_of("=:");
      if (end != std::string::npos && text[end] == '=')
        return reader.add(one_line(trim(text.substr(0, end))), text.substr(end + 1));
      ++unnamed;
      reader.add(unnamed == 1 ? "background" : fmt::format("background{}", unnamed), text);
    });
  }
  for (const auto& [scope, weight] : reader.weights) {
    if (reader.used_weights.contains(scope)) continue;
    throw InputError({option("weight")},
                     fmt::format("no template takes a value that ends in @{}; allowed: @data, @mc, "
                                 "or the name of a component with a template",
                                 one_line(scope)));
  }
  if (cuts_for(options, reader.scopes).size() < options.cut.size()) {
    throw InputError({option("cut")},
                     "it may end in @data, or for templates in @mc or the name of their component");
  }
  return {axes, std::move(reader.shapes), std::move(reader.components)};
}

}  // namespace recharm::yields
