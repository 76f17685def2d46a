// The branching fraction from double tags, with each input's part in its error.
#include <fmt/core.h>

#include "lib/base/document/json_output.h"
#include "lib/base/io/text.h"
#include "lib/yields/double_tag/double_tag_file.h"

namespace recharm {
namespace {

Span with_errors(const Quantity& quantity) {
  const auto digits = [&](double value) {
    return Span::rounded(value, quantity.error().mean()).text;
  };
  std::string text = digits(quantity.value());
  for (const std::string& label : quantity.labels()) {
    const auto [plus, minus] = quantity.error(label);
    text += digits(plus) == digits(minus) ? " +- " + digits(plus)
                                          : " +" + digits(plus) + " -" + digits(minus);
    text += " " + one_line(label);
  }
  return Span::number(text);
}

Json quantity_json(const Quantity& quantity) {
  Json errors = Json::object();
  for (const std::string& label : quantity.labels()) {
    errors[label] = {{"plus", quantity.error(label).plus}, {"minus", quantity.error(label).minus}};
  }
  return {{"value", quantity.value()}, {"error", quantity.error().mean()}, {"errors", errors}};
}

std::vector<std::pair<std::string, Quantity>> totals_of(const DoubleTagResult& result) {
  return {{"branching_fraction", result.branching_fraction},
          {"double_tags", result.double_tags},
          {"single_tags", result.all_modes.yield},
          {"signal_efficiency", result.all_modes.signal_efficiency},
          {"sub_decays", result.sub_decays}};
}

}  // namespace

Document report(const DoubleTagResult& result) {
  std::vector<Spans> modes;
  const auto add_mode = [&](const std::string& name, const TagMode& mode) {
    modes.push_back({one_line(name), with_errors(mode.yield), with_errors(mode.signal_efficiency)});
  };
  for (std::size_t i = 0; i < result.modes.size(); ++i)
    add_mode(result.mode_names[i], result.modes[i]);
  add_mode("all", result.all_modes);
  Document document;
  document.record({"name", "value", "error"});
  for (const auto& [name, number] : totals_of(result))
    document.record({name, number.value(), number.error().mean()});
  if (result.upper_limit) document.record({"upper_limit", result.upper_limit, ""});
  document.table({"tag mode", "yield", "signal efficiency"}, modes);

  const bool is_positive = result.branching_fraction.value() > 0;
  std::vector<Spans> fields{{"double tags", with_errors(result.double_tags)},
                            {"sub-decays", with_errors(result.sub_decays)}};
  if (is_positive) fields.push_back({"branching fraction", with_errors(result.branching_fraction)});
  if (result.upper_limit) {
    fields.push_back(
        {"upper limit", fmt::format("branching fraction < {:.3g} at {:g} % credibility",
                                    *result.upper_limit, 100 * DoubleTagResult::limit_level)});
  }
  document.fields(fields);
  if (!is_positive) return document;
  if (result.double_tags.error().plus == 0)
    document.paragraph({"The double tags are taken as exact."});
  std::vector<Spans> budget;
  for (const auto& [source, label, size, share] : error_budget(result.branching_fraction)) {
    // A Quantity writes each source as "source:label".
    budget.push_back({source.substr(0, source.size() - label.size() - 1), one_line(label),
                      Span::number(fmt::format("{:.2e}", size))});
  }
  document.table({"input", "kind", "error of the result"}, budget);
  return document;
}

std::string to_json(const DoubleTagResult& result) {
  Json json;
  for (const auto& [key, number] : totals_of(result)) json[key] = quantity_json(number);
  Json& limit = json["upper_limit"];
  if (result.upper_limit)
    limit = {{"value", *result.upper_limit}, {"level", DoubleTagResult::limit_level}};
  for (std::size_t i = 0; i < result.modes.size(); ++i) {
    json["tags"][result.mode_names[i]] = {
        {"yield", quantity_json(result.modes[i].yield)},
        {"signal_efficiency", quantity_json(result.modes[i].signal_efficiency)}};
  }
  json["error_budget"] = error_budget_json(result.branching_fraction);
  json["warnings"] = result.warnings;
  return json_text(json);
}

}  // namespace recharm
