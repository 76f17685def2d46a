#include "lib/tagging/double_tag_file.h"

#include <filesystem>

#include <fmt/core.h>

#include "lib/io/file.h"
#include "lib/io/text.h"
#include "lib/io/yaml.h"
#include "lib/statistics/printed_number.h"

namespace recharm::tagging {
namespace {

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
Quantity fitted_signal(const std::string& path, const std::string& source) {
  const YamlNode fit = YamlNode::parse(read_text_file(path), path);
  const YamlNode& converged = fit.required("converged");
  if (!converged.flag()) converged.fail("this fit failed, so its yield cannot be used");
  const YamlNode* const window = fit.find("window");
  const bool has_window = window != nullptr && !window->is_null();
  const YamlNode& signal =
      (has_window ? window->required("yields") : fit.required("parameters")).required("signal");
  if (signal.required("error").is_null()) signal.fail("the signal of this fit has no error");
  const double error = number_of(signal.required("error"), source, "stat").value();
  return number_of(signal.required("value"), source, "stat")
      .with_error(source, "stat", {error, error});
}

Quantity yield_of(const YamlNode& node, const std::string& source) {
  if (!node.is_map()) return number_of(node, source, "stat");
  node.allow_only({"fit"});
  const std::filesystem::path folder = std::filesystem::path(node.location().file).parent_path();
  return fitted_signal(folder / node.required("fit").text(), source);
}

TagMode mode_of(const YamlNode& mode, const YamlNode* mean_efficiency) {
  mode.allow_only({"yield", "tag_efficiency", "double_tag_efficiency", "signal_efficiency"});
  const std::string source = "tags." + one_line(mode.key()) + ".";
  const Quantity yield = yield_of(mode.required("yield"), source + "yield");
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

}  // namespace

Quantity DoubleTagInputs::single_tags() const {
  Quantity tags;
  for (const TagMode& mode : modes) tags = tags + mode.yield;
  return tags;
}

Quantity DoubleTagInputs::branching_fraction() const {
  return double_tag_branching_fraction(double_tags, single_tags(), mean_signal_efficiency(modes)) /
         sub_decays;
}

DoubleTagInputs read_double_tag_file(const std::string& path) {
  const YamlNode root = YamlNode::parse(read_text_file(path), input_name(path));
  root.expect_file({"tags", "signal_efficiency", "double_tags", "sub_decays"});
  DoubleTagInputs inputs;
  for (const YamlNode& mode : root.section("tags")) {
    inputs.mode_names.push_back(mode.key());
    inputs.modes.push_back(mode_of(mode, root.find("signal_efficiency")));
  }
  if (inputs.modes.empty()) root.required("tags").fail("there is no tag mode");
  inputs.double_tags = yield_of(root.required("double_tags"), "double_tags");
  for (const YamlNode& decay : root.section("sub_decays")) {
    inputs.sub_decays = inputs.sub_decays * sub_decay_of(decay);
  }
  return inputs;
}

}  // namespace recharm::tagging
