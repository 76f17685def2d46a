#include "lib/angular/angular_result.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include <fmt/core.h>

#include "lib/angular/angular_table.h"
#include "lib/angular/photon_polarisation.h"

namespace recharm {
namespace {

Quantity asymmetry_of(const PrintedNumber& number) {
  if (number.relation != Relation::equal) throw InputError("expected a value, not a limit");
  if (number.scale.unit.dimension != Dimension{}) {
    throw InputError("an asymmetry is a plain number, and this is " +
                     in_words(number.scale.unit.dimension));
  }
  if (std::abs(number.central.value) <= 1) return number.quantity("radiative asymmetry");
  throw InputError(fmt::format("{:g} is outside [-1, 1]", number.central.value));
}

PhotonTest photon_test(const Estimate& asymmetry, const Quantity& radiative) {
  const auto plain = [](const Quantity& x) { return Estimate{x.value(), x.error().mean()}; };
  const auto [value, error] = asymmetry;
  const Quantity fitted = Quantity(value).with_error("angular fit", "stat", {error, error});
  const std::optional<Quantity> ratio = photon_polarisation(radiative, fitted);
  return {plain(radiative), plain(semileptonic_asymmetry(radiative, 1)),
          photon_polarisation_pull(radiative, fitted),
          ratio ? std::optional(plain(*ratio)) : std::nullopt};
}

void add_warnings(AngularResult& result) {
  auto& [modes, fit, photon, warnings] = result;
  for (std::size_t m = 0; m < modes.size(); ++m) {
    for (const auto& [which, bins] :
         {std::pair{"no events, but counted in chi2", fit.modes[m].empty_bins},
          {"no efficiency, background or data, so left out of chi2 and ndf",
           fit.modes[m].left_out_bins}}) {
      if (bins.empty()) continue;
      warnings.push_back(fmt::format("{}: {}: (cos_theta_l, cos_theta_k) = {}", modes[m].name(),
                                     which, modes[m].grid().name(bins)));
    }
  }
  if (fit.is_sparse) {
    warnings.emplace_back(
        "with so few events in a bin, Pearson's chi-square biases F_L; the likelihood does not");
  }
  if (fit.is_poor()) {
    warnings.push_back(
        fmt::format("the chi2 is poor, {:.1f} / {}: the distribution does not describe the data, "
                    "and the errors do not allow for that",
                    fit.chi2, fit.ndf));
  }
  for (const std::string& part : fit.unphysical)
    warnings.push_back("outside the physical range: " + part);
}

}  // namespace

AngularResult angular_fit(const AngularFitOptions& options) {
  std::optional<Quantity> radiative;
  if (const std::optional<PrintedNumber>& number = options.radiative_asymmetry)
    radiative = at({option("radiative_asymmetry")}, [&] { return asymmetry_of(*number); });
  if (options.bins && (*options.bins < 2 || *options.bins > 200))
    throw InputError({option("bins")}, "expected a whole number from 2 to 200");

  AngularResult result;
  for (const TableInput& table : options.tables) {
    const auto is_same_file = [&](const std::string& other) {
      std::error_code missing;
      return other == table.path() || std::filesystem::equivalent(other, table.path(), missing);
    };
    if (!table.path().empty() &&
        std::ranges::count_if(options.tables, is_same_file, &TableInput::path) > 1)
      throw InputError(table.name() + " is given twice");
    result.modes.push_back(read_angular_mode(table, options, result.warnings));
  }
  result.fit = fit_angles(result.modes, options.method);
  if (radiative && result.fit.problems.empty())
    result.photon = photon_test(result.fit.asymmetry, *radiative);
  add_warnings(result);
  return result;
}

}  // namespace recharm
