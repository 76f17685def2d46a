#include "lib/amplitudes/likelihood/fit_warnings.h"

#include <cmath>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/expectation.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"

namespace recharm {
namespace {

// With this many, the normalisation adds a twentieth to the errors.
constexpr double accepted_per_event = 10;

void warn_of_few_accepted(Likelihood& likelihood, std::size_t sample, const Vector& point,
                          std::vector<std::string>& warnings) {
  if (likelihood.part(sample).accepted()->are_points()) return;
  const FittedEvents& fitted = likelihood.part(sample).events();
  const double signal = fitted.purity * fitted.scale * fitted.total_weight();
  const auto [size, worth] = effective_accepted(likelihood, sample, point);
  if (worth >= accepted_per_event * signal) return;
  const double needed = size * accepted_per_event * signal / worth;
  const double unit = std::pow(10, std::floor(std::log10(needed)) - 1);
  warnings.push_back(
      fmt::format("{}: too few Monte Carlo events. For this model the {:.0f} are worth {:.0f}, "
                  "against {:.0f} of signal. That widens the errors by about {:.0f} %, which is "
                  "included. At least {:.0f} would bring it down to 5 %",
                  likelihood.part(sample).accepted()->file, size, worth, signal,
                  100 * (std::sqrt(1 + signal / worth) - 1), std::ceil(needed / unit) * unit));
}

}  // namespace

std::vector<std::string> warnings_at(Likelihood& likelihood, const Vector& point) {
  std::vector<std::string> warnings = likelihood.warnings();
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample)
    warn_of_few_accepted(likelihood, sample, point, warnings);
  for (std::size_t i = 0; i < point.size(); ++i) {
    const std::optional<Estimate>& outside = likelihood.free_parameters().constraints[i];
    const double pull = outside ? std::abs(point[i] - outside->value) / outside->error : 0;
    if (pull < 5) continue;
    warnings.push_back(fmt::format("{} ends {:.0f} errors away from its constraint",
                                   likelihood.unknowns()[i].name, pull));
  }
  return warnings;
}

}  // namespace recharm
