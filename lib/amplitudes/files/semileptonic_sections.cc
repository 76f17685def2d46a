#include "lib/amplitudes/files/semileptonic_sections.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/amplitudes/semileptonic/semileptonic_model.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

FormFactorSettings read_form_factors(const YamlNode& node, const NumberReader& numbers) {
  node.allow_only({"r_v", "r_2", "r_a", "vector_pole", "axial_pole", "shape", "slope", "timelike",
                   "timelike_pole", "fixed"});
  FormFactorSettings settings{node.location()};
  for (const YamlNode& member : node.members()) {
    const std::string key = member.keyword();
    if (key == "shape") {
      settings.shape = static_cast<FormFactorShape>(member.choice(form_factor_shape_words()));
    } else if (key == "timelike") {
      settings.timelike = static_cast<Timelike>(member.choice(timelike_words()));
    } else if (key == "fixed") {
      const std::vector<std::string> ratios{"r_v", "r_2", "r_a"};
      for (const std::string& name : member.texts()) {
        if (std::ranges::count(ratios, name) == 0) member.fail(not_among("ratio", name, ratios));
        settings.fixed.insert(name);
      }
    } else {
      settings.numbers[key] = numbers.read(member, form_factor_keys().at(key).unit);
      if (std::abs(settings.numbers[key].value) > 1e6)
        member.fail(fmt::format("'{}' is far outside any physical range", key));
    }
  }
  return settings;
}

AbsoluteScale read_absolute(const YamlNode& node, const NumberReader& numbers) {
  node.allow_only({"fermi_constant", "ckm", "form_factor", "lifetime", "hbar", "share"});
  const auto read = [&](std::string_view key, std::string_view unit, double highest = HUGE_VAL) {
    const Setting setting = numbers.read(node.required(key), unit);
    if (setting.value > 0 && setting.value <= highest) return setting;
    throw InputError(
        setting.location,
        fmt::format(
            "'{}' must be positive{}", key,
            std::isinf(highest) ? "" : fmt::format(", and at most {:g} {}", highest, unit)));
  };
  AbsoluteScale scale{node.location(),          read("fermi_constant", "GeV^-2", 1),
                      read("ckm", "", 1),       read("form_factor", ""),
                      read("lifetime", "s", 1), read("hbar", "GeV s", 1)};
  if (node.find("share") != nullptr) scale.share = read("share", "", 1);
  return scale;
}

}  // namespace

std::optional<SemileptonicSettings> read_semileptonic(const YamlNode& root,
                                                      const HadronicDefinition& definition,
                                                      const NumberReader& numbers) {
  const YamlNode* absolute = root.find("absolute");
  if (!is_semileptonic(definition)) {
    for (const YamlNode* section : {root.find("form_factors"), absolute}) {
      if (section == nullptr) continue;
      section->fail(fmt::format("'{}' is for a decay with leptons, as 'D0 -> K- pi0 mu+ numu0'",
                                section->key()));
    }
    return std::nullopt;
  }
  if (definition.amplitudes.empty()) return std::nullopt;
  SemileptonicSettings settings{read_form_factors(root.required("form_factors"), numbers)};
  if (absolute == nullptr) return settings;
  if (definition.by_fractions) absolute->fail("an absolute rate needs magnitudes, not fractions");
  settings.absolute = read_absolute(*absolute, numbers);
  return settings;
}

}  // namespace recharm
