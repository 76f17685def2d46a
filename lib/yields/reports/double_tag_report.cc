#include "lib/yields/reports/double_tag_report.h"

#include <fmt/core.h>

#include "lib/base/document/digits.h"
#include "lib/base/document/json_output.h"
#include "lib/base/document/layout.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

std::string text_of(const Quantity& quantity) {
  const auto digits = [&](double value) { return to_digits_of(quantity.error().mean(), value); };
  std::string text = digits(quantity.value());
  for (const std::string& label : quantity.labels()) {
    const auto [plus, minus] = quantity.error(label);
    text += digits(plus) == digits(minus) ? " +- " + digits(plus)
                                          : " +" + digits(plus) + " -" + digits(minus);
    text += " " + one_line(label);
  }
  return text;
}

Json quantity_json(const Quantity& quantity) {
  Json errors = Json::object();
  for (const std::string& label : quantity.labels()) {
    errors[label] = {{"plus", quantity.error(label).plus}, {"minus", quantity.error(label).minus}};
  }
  return {{"value", quantity.value()}, {"error", quantity.error().mean()}, {"errors", errors}};
}

}  // namespace

void write_double_tag(std::ostream& out, const tagging::DoubleTagInputs& inputs) {
  Table modes({"tag mode", "yield", "signal efficiency"});
  for (std::size_t i = 0; i < inputs.modes.size(); ++i) {
    modes.add({one_line(inputs.mode_names[i]), text_of(inputs.modes[i].yield),
               text_of(inputs.modes[i].signal_efficiency)});
  }
  modes.add({"all", text_of(inputs.single_tags()), text_of(mean_signal_efficiency(inputs.modes))});
  modes.write(out);

  const Quantity result = inputs.branching_fraction();
  out << fmt::format("\ndouble tags         {}\nsub-decays          {}\n",
                     text_of(inputs.double_tags), text_of(inputs.sub_decays));
  if (result.value() > 0) {
    out << fmt::format(
        "branching fraction  {}{}\n", text_of(result),
        inputs.double_tags.error().plus > 0 ? "" : ", with the double tags taken as exact");
  }
  if (const std::optional<double> limit = inputs.limit()) {
    out << fmt::format("upper limit         branching fraction < {:.3g} at {:g} % credibility\n",
                       *limit, 100 * tagging::DoubleTagInputs::limit_level);
  }
  if (result.value() <= 0) return;
  Table budget({"input", "kind", "error of the result"});
  for (const auto& [source, label, size, share] : error_budget(result)) {
    // A Quantity writes each source as "source:label".
    budget.add({source.substr(0, source.size() - label.size() - 1), one_line(label),
                fmt::format("{:.2e}", size)});
  }
  if (budget.empty()) return;
  out << '\n';
  budget.write(out);
}

void write_json(std::ostream& out, const tagging::DoubleTagInputs& inputs) {
  const Quantity result = inputs.branching_fraction();
  Json json;
  json["branching_fraction"] = quantity_json(result);
  Json& limit = json["upper_limit"];
  if (const std::optional<double> value = inputs.limit())
    limit = {{"value", *value}, {"level", tagging::DoubleTagInputs::limit_level}};
  json["double_tags"] = quantity_json(inputs.double_tags);
  json["single_tags"] = quantity_json(inputs.single_tags());
  json["signal_efficiency"] = quantity_json(mean_signal_efficiency(inputs.modes));
  json["sub_decays"] = quantity_json(inputs.sub_decays);
  for (std::size_t i = 0; i < inputs.modes.size(); ++i) {
    json["tags"][inputs.mode_names[i]] = {
        {"yield", quantity_json(inputs.modes[i].yield)},
        {"signal_efficiency", quantity_json(inputs.modes[i].signal_efficiency)}};
  }
  json["error_budget"] = error_budget_json(result);
  json["warnings"] = inputs.warnings;
  print_json(out, json);
}

}  // namespace recharm
