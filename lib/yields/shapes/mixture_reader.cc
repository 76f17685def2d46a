#include "lib/yields/shapes/mixture_reader.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/yields/shapes/analytic_shapes.h"
#include "lib/yields/shapes/template_shape.h"

namespace recharm::tagging {
namespace {

std::vector<std::string> shape_words() {
  return {"gaussian",          "double-gaussian", "exponential",  "argus",
          "polynomial:DEGREE", "template:FILE",   "smeared:FILE", "double-smeared:FILE"};
}

std::string kind_of(const std::string& word) { return word.substr(0, word.find(':')); }

bool is_template(const std::string& kind) {
  return kind == "template" || kind == "smeared" || kind == "double-smeared";
}

std::size_t degree_in(const std::string& digits) {
  if (digits.size() == 1 && std::isdigit(static_cast<unsigned char>(digits[0])) != 0) {
    return digits[0] - '0';
  }
  throw InputError(
      fmt::format("a polynomial needs a degree from 0 to {}, as in polynomial:2", highest_degree));
}

}  // namespace

void MixtureReader::add_signal(const std::string& shapes) { add("signal", shapes); }

void MixtureReader::add_background(const std::string& text) {
  // After a colon, an equals sign belongs to the name of a file.
  const std::size_t end = text.find_first_of("=:");
  if (end == std::string::npos || text[end] == ':') {
    ++unnamed_;
    return add(unnamed_ == 1 ? "background" : fmt::format("background{}", unnamed_), text);
  }
  add(one_line(trim(text.substr(0, end))), text.substr(end + 1));
}

void MixtureReader::add(const std::string& name, const std::string& shapes) {
  if (name.empty()) throw InputError("the name before '=' is empty");
  if (std::ranges::count(components_, name, &Mixture::Component::name) > 0 ||
      std::ranges::count(shape_words(), name, kind_of) > 0) {
    throw InputError(fmt::format("the name '{}' is taken", name));
  }
  const std::string whole_text(trim(shapes));
  const bool is_file = is_template(kind_of(whole_text));
  const std::size_t comma = whole_text.find(',');
  std::vector<Mixture::Factor> factors;
  if (!axes_[1].is_present()) {
    if (comma != std::string::npos && !is_file) {
      throw InputError(fmt::format("'{}' is a product of shapes, which needs two columns", shapes));
    }
    factors = {factor_of(whole_text, 0, name)};
  } else if (comma != std::string::npos) {
    factors = {factor_of(std::string(trim(whole_text.substr(0, comma))), 0, name),
               factor_of(std::string(trim(whole_text.substr(comma + 1))), 1, name)};
  } else if (is_file) {
    factors = {factor_of(whole_text, std::nullopt, name)};
  } else {
    factors = {factor_of(whole_text, 0, name), factor_of(whole_text, 1, name)};
  }
  components_.push_back({name, factors});
}

Mixture::Factor MixtureReader::factor_of(const std::string& word, std::optional<std::size_t> axis,
                                         const std::string& owner) {
  const auto earlier = std::ranges::find(components_, word, &Mixture::Component::name);
  if (earlier != components_.end()) {
    return {(axis == 1 ? earlier->factors.back() : earlier->factors.front()).shape, axis};
  }
  shapes_.push_back({components_.empty() ? "" : owner + ".", shape_of(word, axis, owner)});
  return {shapes_.size() - 1, axis};
}

std::unique_ptr<Shape> MixtureReader::shape_of(const std::string& word,
                                               std::optional<std::size_t> axis,
                                               const std::string& owner) {
  const std::string kind = kind_of(word);
  const std::string argument = word.substr(std::min(word.size(), kind.size() + 1));
  if (is_template(kind)) return template_of(kind, argument, axis, owner);
  const std::size_t a = axis.value_or(0);
  if (word == "gaussian") return gaussian_shape(axes_, a);
  if (word == "double-gaussian") return double_gaussian_shape(axes_, a);
  if (word == "exponential") return exponential_shape(axes_, a);
  if (word == "argus") return argus_shape(axes_, a);
  if (kind == "polynomial") return polynomial_shape(axes_, a, degree_in(argument));
  std::vector<std::string> known = shape_words();
  for (const Mixture::Component& component : components_) known.push_back(component.name);
  throw InputError(not_among("shape", word, known));
}

std::unique_ptr<Shape> MixtureReader::template_of(const std::string& kind, const std::string& path,
                                                  std::optional<std::size_t> axis,
                                                  const std::string& owner) {
  if (path.empty()) throw InputError(fmt::format("{0} needs a file, as in {0}:mc.csv", kind));
  files_.push_back(path);
  Axes own = axes_;
  if (axis) own[1 - *axis].column.clear();
  const TableReading reading = reading_for(owner);
  if (kind == "template") return histogram_shape(read_sample(path, own, reading), template_bins_);
  return smeared_shape(read_sample(path, with_margins(own), reading), axes_,
                       kind == "smeared" ? Smearing::one_gaussian : Smearing::two_gaussians);
}

TableReading MixtureReader::reading_for(const std::string& owner) {
  for (const std::string& scope : {owner, std::string("mc")}) {
    const auto found = weights_.find(scope);
    if (found == weights_.end()) continue;
    used_weights_.insert(scope);
    return {.weight = found->second, .scope = "@" + owner};
  }
  return {.scope = "@mc"};
}

Mixture MixtureReader::finish() && {
  for (const auto& [scope, weight] : weights_) {
    if (used_weights_.contains(scope)) continue;
    throw InputError({"--weight"},
                     fmt::format("no template takes a value that ends in @{}; allowed: @data, @mc, "
                                 "or the name of a component with a template",
                                 one_line(scope)));
  }
  return {std::move(axes_), std::move(shapes_), std::move(components_)};
}

}  // namespace recharm::tagging
