#include "lib/yields/double_tag/double_tag_file.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include <fmt/core.h>

#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/base/io/yaml.h"
#include "lib/base/numbers/printed_number.h"
#include "lib/base/statistics/significance.h"

namespace recharm {
namespace {

using Warnings = std::vector<std::string>;

Quantity number_of(const YamlNode& node, const std::string& source, const std::string& label) {
  PrintedNumber number = at(node.location(), [&] { return parse_printed_number(node.text()); });
  if (number.relation != Relation::equal) node.fail("expected a value, not a limit");
  if (number.scale.unit.dimension != Dimension{}) {
    node.fail("expected a plain number, and this is " + in_words(number.scale.unit.dimension));
  }
  for (PrintedError& error : number.errors) {
    if (error.label == total_label) error.label = label;
  }
  return number.quantity(source);
}

Quantity fraction_of(const YamlNode& node, const std::string& source) {
  Quantity fraction = number_of(node, source, "syst");
  if (!(fraction.value() > 0 && fraction.value() <= 1)) {
    node.fail(fmt::format("{:g} is not above 0 and at most 1; write per cent as (12.3 +- 0.1) %",
                          fraction.value()));
  }
  return fraction;
}

// JSON is YAML too.
Quantity fitted_signal(const std::string& path, const std::string& source, Warnings& warnings) {
  const YamlNode fit = YamlNode::parse(read_text_file(path), path);
  const YamlNode& converged = fit.required("converged");
  if (!converged.flag()) converged.fail("this fit failed, so its yield cannot be used");
  const YamlNode* const window = fit.find("window");
  const bool has_window = window != nullptr && !window->is_null();
  const YamlNode& signal =
      (has_window ? window->required("yields") : fit.required("parameters")).required("signal");
  if (signal.required("error").is_null()) signal.fail("the signal of this fit has no error");
  const auto plain = [&](const YamlNode& node) { return number_of(node, source, "stat").value(); };
  if (const YamlNode* const p = fit.find("p_value"); p != nullptr && !p->is_null()) {
    // A double that is nearly zero is beyond the range of a printed number.
    const double value = exactly<double>(p->text()).value_or(0);
    if (value < poor_p_value) {
      warnings.push_back(fmt::format(
          "{}: this fit describes its data poorly (p = {:.2g}), so its yield may be off by more "
          "than its error",
          path, value));
    }
  }
  const Quantity yield = plain(signal.required("value"));
  const auto with = [&](const Quantity& to, const char* label, const YamlNode& error) {
    return to.with_error(source, label, {plain(error), plain(error)});
  };
  const YamlNode* const parts = signal.find("errors");
  if (parts == nullptr || parts->is_null()) return with(yield, "stat", signal.required("error"));
  return with(with(yield, "stat", parts->required("data")), "mc", parts->required("mc"));
}

Quantity yield_of(const YamlNode& node, const std::string& source, Warnings& warnings) {
  if (!node.is_map()) return number_of(node, source, "stat");
  node.allow_only({"fit"});
  const std::filesystem::path folder = std::filesystem::path(node.location().file).parent_path();
  return fitted_signal(folder / node.required("fit").text(), source, warnings);
}

TagMode mode_of(const YamlNode& mode, const YamlNode* mean_efficiency, Warnings& warnings) {
  mode.allow_only({"yield", "tag_efficiency", "double_tag_efficiency", "signal_efficiency"});
  const std::string source = "tags." + one_line(mode.key()) + ".";
  const Quantity yield = yield_of(mode.required("yield"), source + "yield", warnings);
  if (!(yield.value() > 0)) mode.required("yield").fail("a tag yield must be above zero");

  const bool has_pair =
      mode.find("tag_efficiency") != nullptr || mode.find("double_tag_efficiency") != nullptr;
  const bool has_own = mode.find("signal_efficiency") != nullptr;
  if (int{has_pair} + int{has_own} + int{mean_efficiency != nullptr} != 1) {
    mode.fail(
        "a mode needs just one of these: tag_efficiency with double_tag_efficiency, its own "
        "signal_efficiency, or a signal_efficiency for all modes");
  }
  if (mean_efficiency != nullptr)
    return {yield, fraction_of(*mean_efficiency, "signal_efficiency")};
  const auto own = [&](const char* key) { return fraction_of(mode.required(key), source + key); };
  if (has_own) return {yield, own("signal_efficiency")};
  const Quantity ratio = own("double_tag_efficiency") / own("tag_efficiency");
  if (ratio.value() > 1) mode.fail("double_tag_efficiency is above tag_efficiency");
  return {yield, ratio};
}

Quantity sub_decay_of(const YamlNode& node) {
  const std::string source = "sub_decays." + one_line(node.key());
  if (!node.is_map()) return fraction_of(node, source);
  node.allow_only({"branching_fraction", "times"});
  const std::size_t times = 1 + node.required("times").choice({"1", "2", "3", "4", "5", "6"});
  return pow(fraction_of(node.required("branching_fraction"), source), static_cast<double>(times));
}

void require_fraction(DoubleTagResult& result, const YamlNode& double_tags) {
  const double fraction = result.branching_fraction.value();
  if (fraction <= 1 + 1e-9) return;
  if (std::log(fraction) > 3 * result.branching_fraction.error().minus / fraction) {
    double_tags.fail(fmt::format(
        "{:g} double tags give a branching fraction of {:.0f} %, since these tags and efficiencies "
        "allow only {:.4g}; check the yields, and which efficiency is which",
        result.double_tags.value(), 100 * fraction, result.double_tags.value() / fraction));
  }
  result.warnings.emplace_back(
      "the branching fraction is above 1, though within three errors of it");
}

// `of_all` is the double tags that a branching fraction of 1 would give.
std::optional<double> limit_of(const Quantity& double_tags, const Quantity& of_all) {
  const Estimate found{double_tags.value(), double_tags.error().plus};
  if (found.value > 0 &&
      found.value >= 3 * std::max(double_tags.error().minus, std::sqrt(found.value)))
    return std::nullopt;
  const double events =
      count_limit(found, of_all.error().mean() / of_all.value(), DoubleTagResult::limit_level);
  return std::min(1.0, events / of_all.value());
}

}  // namespace

DoubleTagResult double_tag(const DoubleTagOptions& options) {
  const YamlNode root = YamlNode::parse(read_text_file(options.file), input_name(options.file));
  root.expect_file({"tags", "signal_efficiency", "double_tags", "sub_decays"});
  DoubleTagResult result;
  auto& [tags, efficiency] = result.all_modes;
  for (const YamlNode& mode : root.section("tags")) {
    result.mode_names.push_back(mode.key());
    result.modes.push_back(mode_of(mode, root.find("signal_efficiency"), result.warnings));
    tags = tags + result.modes.back().yield;
  }
  if (result.modes.empty()) root.required("tags").fail("there is no tag mode");
  result.double_tags = yield_of(root.required("double_tags"), "double_tags", result.warnings);
  for (const YamlNode& decay : root.section("sub_decays")) {
    result.sub_decays = result.sub_decays * sub_decay_of(decay);
  }
  efficiency = mean_signal_efficiency(result.modes);
  result.branching_fraction =
      double_tag_branching_fraction(result.double_tags, tags, efficiency) / result.sub_decays;
  require_fraction(result, root.required("double_tags"));
  result.upper_limit = limit_of(result.double_tags, tags * efficiency * result.sub_decays);
  if (result.double_tags.value() < 0 && result.double_tags.error().plus == 0) {
    result.warnings.emplace_back(
        "the negative double tags have no error, so the limit is that for no event; give their "
        "error");
  }
  return result;
}

}  // namespace recharm
