#include "lib/amplitudes/files/fit_sections.h"

#include <cmath>

#include <fmt/core.h>

#include "lib/amplitudes/files/numbers.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

double plain_number(const YamlNode& node) {
  return at(node.location(), [&] { return parse_number_in(node.text(), "").value(); });
}

void check_covariance(const StoredResult& result, const std::vector<YamlNode>& rows) {
  const auto& matrix = result.covariance;
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    if (!(matrix[i][i] > 0)) rows[i].fail("a variance must be positive");
    for (std::size_t j = 0; j < i; ++j) {
      const double scale = std::sqrt(matrix[i][i] * matrix[j][j]);
      if (std::abs(matrix[i][j] - matrix[j][i]) > 1e-6 * scale ||
          std::abs(matrix[i][j]) > (1 + 1e-6) * scale) {
        rows[i].fail(
            fmt::format("the covariance with {} is not symmetric, or too large for the variances",
                        result.names[j]));
      }
    }
  }
}

StoredSample read_sample(const YamlNode& node) {
  node.allow_only({"data", "mc", "background", "weights", "probe", "purity", "vetoes", "efficiency",
                   "background_shape", "mc_model"});
  const std::vector<std::string> roles{"data", "mc", "background"};
  StoredSample sample;
  for (const char* role :
       {"data", "mc", "background", "efficiency", "background_shape", "mc_model"}) {
    if (const YamlNode* file = node.find(role)) sample.files[role] = file->text();
  }
  for (const YamlNode& column : node.section("weights")) {
    node.required("weights").allow_only(roles);
    sample.weights[column.keyword()] = column.text();
  }
  if (const YamlNode* probe = node.find("probe")) sample.probe = plain_number(*probe);
  if (const YamlNode* purity = node.find("purity")) {
    const Estimate given = at(purity->location(), [&] { return parse_purity(purity->text()); });
    sample.purity = given.value;
    sample.purity_error = given.error;
  }
  if (const YamlNode* vetoes = node.find("vetoes")) {
    for (const std::string& veto : vetoes->texts()) {
      const std::vector<std::string_view> sides = split(veto, '=');
      if (sides.size() != 2)
        vetoes->fail(fmt::format("expected VARIABLE=LOW:HIGH, not '{}'", veto));
      sample.vetoes.push_back({std::string(trim(sides[0])), at(vetoes->location(), [&] {
                                 return parse_range_in(sides[1], any_power_of_gev);
                               })});
    }
  }
  return sample;
}

}  // namespace

void require_purity(double purity, double error) {
  if (!(purity > 0 && purity <= 1)) {
    throw InputError(
        fmt::format("the purity is {:g}, and must lie above 0 and be at most 1", purity));
  }
  if (error == 0) return;
  if (purity == 1) throw InputError("a purity of 1 has no background that its error could move");
  if (error > 0 && error < purity) return;
  throw InputError(
      fmt::format("the purity is {:g}, and cannot have the error {:g}", purity, error));
}

Estimate parse_purity(std::string_view text) {
  const Quantity purity = parse_number_in(text, "");
  const Estimate given{purity.value(), purity.error().larger()};
  require_purity(given.value, given.error);
  return given;
}

std::string veto_text(const Cut& veto) { return veto.variable + "=" + range_text(veto.range); }

std::vector<ParameterRule> read_fit_rules(const YamlNode& root) {
  const YamlNode* section = root.find("fit");
  if (section == nullptr || section->is_null()) return {};
  section->allow_only(fit_rule_words);
  std::vector<ParameterRule> rules;
  for (std::size_t i = 0; i < fit_rule_words.size(); ++i) {
    const auto kind = static_cast<ParameterRule::Kind>(i);
    const YamlNode* node = section->find(fit_rule_words[i]);
    if (node == nullptr || node->is_null()) continue;
    if (kind == ParameterRule::Kind::free || kind == ParameterRule::Kind::fixed) {
      for (const std::string& name : node->texts())
        rules.push_back({kind, name, "", node->location()});
      continue;
    }
    for (const YamlNode& member : node->members()) {
      if (kind == ParameterRule::Kind::bounds && !member.is_text()) {
        member.fail("bounds are written 'LOW:HIGH', in quotes; an end may be left out");
      }
      rules.push_back({kind, member.key(), member.text(), member.location()});
    }
  }
  return rules;
}

std::optional<StoredResult> read_result(const YamlNode& root) {
  const YamlNode* section = root.find("result");
  if (section == nullptr) return std::nullopt;
  section->allow_only({"converged", "failure", "nll", "probe", "sample", "parameters"});
  StoredResult result{section->location(), section->required("converged").flag(),
                      plain_number(section->required("nll"))};
  if (const YamlNode* probe = section->find("probe")) result.probe = plain_number(*probe);
  result.failure = section->optional_text("failure");
  if (const YamlNode* sample = section->find("sample")) result.sample = read_sample(*sample);
  const std::vector<YamlNode>& rows = section->section("parameters");
  for (const YamlNode& row : rows) {
    row.allow_only({"value", "covariance"});
    result.names.push_back(row.key());
    result.values.push_back(plain_number(row.required("value")));
    const auto numbers = transformed(row.required("covariance").items(), plain_number);
    result.covariance.push_back(numbers);
    if (numbers.size() != rows.size()) {
      row.fail(fmt::format("this row of the covariance has {} numbers, for {} parameters",
                           numbers.size(), rows.size()));
    }
  }
  check_covariance(result, rows);
  return result;
}

}  // namespace recharm
