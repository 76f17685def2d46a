#include "tools/benchmark/workload.h"

#include <array>

#include <fmt/core.h>

#include "lib/amplitudes/files/load.h"
#include "lib/base/io/text.h"
#include "tools/benchmark/splined_wave_yaml.h"
#include "tools/benchmark/workload_yaml.h"

namespace recharm::benchmark {
namespace {

constexpr std::size_t usual_chains = 17;

// Made-up pairs of vectors on a grid of masses, each in three waves and two modes.
std::string with_100_chains(const std::string& text) {
  std::string particles = "particles:\n";
  for (int step = 0; step < 4; ++step) {
    for (const int charge : {0, 1}) {
      for (const auto& [name, lowest] : {std::pair("kpi", 0.70), {"pipi", 0.36}}) {
        particles += fmt::format(
            "  {}{}{}: {{spin: 1, parity: -1, charge: {}, mass: {:.2f}, width: 0.06}}\n", name,
            step, charge == 0 ? "n" : "c", charge, lowest + 0.1 * step + (step > 1 ? 0.08 : 0));
      }
    }
  }
  std::string made = replaced(text, "particles:\n", particles);
  for (std::size_t i = 0; i < 100 - usual_chains; ++i) {
    const std::size_t pair = i / 6;
    const std::string daughters =
        i % 2 == 0 ? fmt::format("kpi{}n{{K+,pi-}},pipi{}c{{pi+,pi0}}", pair % 4, pair / 4)
                   : fmt::format("kpi{}c{{K+,pi0}},pipi{}n{{pi+,pi-}}", pair % 4, pair / 4);
    const std::size_t wave = i / 2 % 3;
    made += fmt::format(
        "  more{}: {{chain: 'D+[{}]{{{}}}', magnitude: {}, phase: {}}}\n", i, "SPD" [wave],
        daughters, std::array { 0.2, 0.7, 1.5 }.at(wave), i % 7);
  }
  return made;
}

}  // namespace

std::string Workload::text(const std::string& more) const {
  const std::string usual(embedded::workload_yaml_text);
  return (has_100_chains ? with_100_chains(usual) : usual) + more;
}

Model Workload::model(const std::string& more) const {
  return load_model(parse_model_file(text(more), "workload.yaml"));
}

std::size_t Workload::data_size() const {
  // The paper has 1739. AmpGen would fill its last vector by counting one event twice.
  return times * 1740 * (has_100_chains ? 100 : usual_chains) / usual_chains;
}

Model splined_wave() {
  return load_model(
      parse_model_file(std::string(embedded::splined_wave_yaml_text), "splined_wave.yaml"));
}

}  // namespace recharm::benchmark
