// The sample of Eq. (3), with the vetoes and the purity that are printed before Fig. 2.
#include "analyses/dp_to_k3pi/simulated_sample.h"

#include "analyses/dp_to_k3pi/predictions.h"

namespace recharm::dp_to_k3pi {
namespace {

// Leaves the model with the waves of each mode, and the H0 of its S wave and of its D wave.
std::vector<Share> polarisations(Model& model) {
  std::vector<Amplitude> kept;
  std::vector<Share> shares;
  for (const Mode& mode : vv_modes()) {
    const std::size_t s = kept.size();
    for (const std::string& wave : mode.waves) kept.push_back(model.amplitude(wave));
    for (const int wave : {0, 2}) kept.push_back(longitudinal_part(model, mode, wave));
    shares.push_back({mode.name + ".longitudinal_fraction", {s + 3, s + 4}, {s, s + 1, s + 2}});
  }
  model.amplitudes = kept;
  return shares;
}

}  // namespace

Closure closure_with_polarisations() { return Closure(1U << 17U, polarisations); }

ClosureSample simulated_sample(const PaperModel& model, const Inputs& in) {
  const auto window = [&](const std::string& row) {
    return Interval{in.printed_value("vetoes." + row + "_low"),
                    in.printed_value("vetoes." + row + "_high")};
  };
  return {model.with_couplings(in),
          in.printed_value("sample_size"),
          in.printed_value("purity"),
          {{"m23", window("k_short")},
           {"m34", window("kaon")},
           {"m234", {0, in.printed_value("vetoes.eta")}}}};
}

std::string fitted_entry(const std::string& quantity) {
  return quantity.ends_with("longitudinal_fraction") ? quantity : "amplitudes." + quantity;
}

}  // namespace recharm::dp_to_k3pi
