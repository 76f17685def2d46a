#include "lib/amplitudes/files/writer.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "lib/amplitudes/files/fit_sections.h"
#include "lib/amplitudes/files/reader.h"
#include "lib/amplitudes/hadronic/line_shapes.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// Names are the user's, and may hold what YAML would take for syntax.
std::string yaml_text(std::string_view text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("_()*+-.").find(static_cast<char>(c)) != std::string_view::npos;
  };
  const bool is_null = text == "null" || text == "Null" || text == "NULL";
  if (!is_null && !text.empty() && std::isalpha(static_cast<unsigned char>(text.front())) != 0 &&
      std::ranges::all_of(text, is_plain)) {
    return std::string(text);
  }
  std::string result = "'";
  for (const char c : text) result.append(c == '\'' ? 2 : 1, c);
  return result + "'";
}

std::string exact_digits(double value) { return exact_text({value}); }

std::string setting_text(const Setting& setting, std::string_view unit = "") {
  return unit.empty() ? exact_text(setting) : fmt::format("{} {}", exact_text(setting), unit);
}

void write_chains(std::ostream& out, std::string_view one, std::string_view several,
                  const std::vector<WeightedChain>& chains) {
  if (chains.size() == 1 && chains[0].factor == 1) {
    out << fmt::format("    {}: {}\n", one, yaml_text(to_string(chains[0].chain)));
    return;
  }
  out << fmt::format("    {}:\n", several);
  for (const WeightedChain& chain : chains) {
    out << fmt::format("      {}: {}\n", yaml_text(to_string(chain.chain)),
                       exact_digits(chain.factor));
  }
}

void write_particle(std::ostream& out, const ParticleSettings& settings) {
  const bool is_empty =
      !settings.quantum_numbers && settings.line_shape.empty() && settings.numbers.empty();
  out << fmt::format("  {}:{}\n", yaml_text(settings.name), is_empty ? " {}" : "");
  if (const auto& own = settings.quantum_numbers) {
    out << fmt::format("    spin: {}\n    parity: {}\n    charge: {}\n", own->spin, own->parity,
                       own->charge);
  }
  std::vector<LineShape::Key> keys = line_shape("breit-wigner").keys;
  if (!settings.line_shape.empty()) {
    out << fmt::format("    lineshape: {}\n", settings.line_shape);
    keys = line_shape(settings.line_shape).keys;
  }
  keys.insert(keys.end(), {{"radius", "GeV^-1"}, {"share", ""}});
  for (const auto& [name, unit] : keys) {
    const auto found = settings.numbers.find(name);
    if (found == settings.numbers.end()) continue;
    out << fmt::format("    {}: {}\n", name, setting_text(found->second, unit));
  }
  if (!settings.channels.empty()) out << "    channels:\n";
  for (const FlatteSetting& channel : settings.channels) {
    out << fmt::format("      {}: {}\n", yaml_text(join(channel.daughters, " ")),
                       setting_text(channel.coupling, "GeV"));
  }
  if (!settings.width_chains.empty()) {
    write_chains(out, "width_from", "width_from", settings.width_chains);
  }
}

void write_amplitude(std::ostream& out, const AmplitudeDefinition& amplitude, bool by_fraction) {
  out << fmt::format("  {}:\n", yaml_text(amplitude.name));
  write_chains(out, "chain", "chains", amplitude.chains);
  const Setting& size = amplitude.size;
  out << fmt::format("    {}: {}\n    phase: {}\n", by_fraction ? "fraction" : "magnitude",
                     by_fraction && size.value > 1
                         ? "(" + setting_text({100 * size.value, 100 * size.error}) + ") %"
                         : setting_text(size),
                     setting_text(amplitude.phase, "rad"));
  if (amplitude.fixed_magnitude || amplitude.fixed_phase) {
    out << fmt::format("    fixed: {}\n", !amplitude.fixed_phase       ? "magnitude"
                                          : !amplitude.fixed_magnitude ? "phase"
                                                                       : "true");
  }
}

void write_semileptonic(std::ostream& out, const SemileptonicSettings& settings) {
  const FormFactorSettings& own = settings.form_factors;
  out << fmt::format("form_factors:\n  shape: {}\n  timelike: {}\n  fixed: [{}]\n",
                     form_factor_shape_words().at(static_cast<std::size_t>(own.shape)),
                     timelike_words().at(static_cast<std::size_t>(own.timelike)),
                     join({own.fixed.begin(), own.fixed.end()}, ", "));
  for (const auto& [key, setting] : own.numbers) {
    out << fmt::format("  {}: {}\n", key,
                       setting_text(setting, key.ends_with("_pole") ? "GeV" : ""));
  }
  if (const std::optional<AbsoluteScale>& scale = settings.absolute) {
    out << fmt::format(
        "absolute:\n  fermi_constant: {}\n  ckm: {}\n  form_factor: {}\n  lifetime: {}\n  hbar: "
        "{}\n",
        setting_text(scale->fermi_constant, "GeV^-2"), setting_text(scale->ckm),
        setting_text(scale->form_factor), setting_text(scale->lifetime, "s"),
        setting_text(scale->hbar, "GeV s"));
    if (scale->share) out << fmt::format("  share: {}\n", setting_text(*scale->share));
  }
}

void write_rules(std::ostream& out, const std::vector<ParameterRule>& rules) {
  if (!rules.empty()) out << "fit:\n";
  for (std::size_t i = 0; i < fit_rule_words().size(); ++i) {
    const auto kind = static_cast<ParameterRule::Kind>(i);
    if (std::ranges::count(rules, kind, &ParameterRule::kind) == 0) continue;
    out << fmt::format("  {}:\n", fit_rule_words()[i]);
    for (const ParameterRule& rule : rules) {
      if (rule.kind != kind) continue;
      out << (rule.text.empty()
                  ? fmt::format("    - {}\n", yaml_text(rule.parameters))
                  : fmt::format("    {}: {}\n", yaml_text(rule.parameters), yaml_text(rule.text)));
    }
  }
}

void write_stored_sample(std::ostream& out, const StoredSample& sample) {
  out << "  sample:\n";
  for (const auto& [role, file] : sample.files)
    out << fmt::format("    {}: {}\n", role, yaml_text(one_line(file)));
  out << fmt::format("    probe: {:.16e}\n    purity: {}\n", sample.probe,
                     exact_text({sample.purity, sample.purity_error}));
  if (!sample.vetoes.empty()) out << "    vetoes:\n";
  for (const Cut& veto : sample.vetoes)
    out << fmt::format("      - {}\n", yaml_text(veto_text(veto)));
  if (!sample.weights.empty()) out << "    weights:\n";
  for (const auto& [role, column] : sample.weights)
    out << fmt::format("      {}: {}\n", role, yaml_text(one_line(column)));
}

void write_result(std::ostream& out, const StoredResult& result) {
  out << fmt::format("result:\n  converged: {}\n", result.converged);
  if (!result.failure.empty())
    out << fmt::format("  failure: {}\n", yaml_text(one_line(result.failure)));
  out << fmt::format("  nll: {}\n  probe: {:.16e}\n", exact_digits(result.nll), result.probe);
  if (result.sample) write_stored_sample(out, *result.sample);
  out << "  parameters:\n";
  for (std::size_t i = 0; i < result.names.size(); ++i) {
    std::vector<std::string> row;
    for (const double cell : result.covariance[i]) row.push_back(fmt::format("{:.16e}", cell));
    out << fmt::format("    {}:\n      value: {}\n      covariance: [{}]\n",
                       yaml_text(result.names[i]), exact_digits(result.values[i]), join(row, ", "));
  }
}

}  // namespace

void write_model_file(std::ostream& out, const ModelFile& file) {
  const HadronicDefinition& definition = file.definition;
  out << fmt::format("format: 1\ndecay: {}\nradius: {}\nbarrier: {}\ns_wave: {}\n",
                     yaml_text(definition.parent + " -> " + join(definition.daughters, " ")),
                     setting_text(definition.radius, "GeV^-1"),
                     barrier_words().at(static_cast<std::size_t>(definition.barrier)),
                     s_wave_words().at(static_cast<std::size_t>(definition.s_wave)));
  if (file.semileptonic) write_semileptonic(out, *file.semileptonic);
  if (!definition.particles.empty()) out << "particles:\n";
  for (const ParticleSettings& settings : definition.particles) write_particle(out, settings);
  if (!definition.amplitudes.empty()) out << "amplitudes:\n";
  for (const AmplitudeDefinition& amplitude : definition.amplitudes) {
    write_amplitude(out, amplitude, definition.by_fractions);
  }
  if (!definition.groups.empty()) out << "groups:\n";
  for (const GroupDefinition& group : definition.groups) {
    std::vector<std::string> members(group.members.size());
    std::ranges::transform(group.members, members.begin(), yaml_text);
    out << fmt::format("  {}: [{}]\n", yaml_text(group.name), join(members, ", "));
  }
  write_rules(out, file.rules);
  if (file.result) write_result(out, *file.result);
}

}  // namespace recharm
