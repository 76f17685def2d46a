#include "lib/angular/angular_fit_report.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "lib/angular/photon_polarisation.h"
#include "lib/base/document/json_output.h"
#include "lib/base/document/layout.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

struct NamedValue {
  const char* name;
  const char* key;
  FittedValue number;
};

// In the order of the covariance.
std::array<NamedValue, 4> values_of(const AngularFit& fit) {
  return {{{"A'_ud", "asymmetry", fit.asymmetry},
           {"d+", "d_plus", fit.d_plus},
           {"d-", "d_minus", fit.d_minus},
           {"F_L", "longitudinal_fraction", fit.longitudinal_fraction}}};
}

struct Photon {
  FittedValue radiative;
  FittedValue expected;
  double pull = 0;
  std::optional<FittedValue> polarisation;
};

Photon photon_of(const AngularFit& fit, const Quantity& radiative) {
  const auto plain = [](const Quantity& x) { return FittedValue{x.value(), x.error().mean()}; };
  const auto [value, error] = fit.asymmetry;
  const Quantity fitted = Quantity(value).with_error("angular fit", "stat", {error, error});
  Photon photon{plain(radiative), plain(semileptonic_asymmetry(radiative, 1)),
                photon_polarisation_pull(radiative, fitted)};
  if (const auto ratio = photon_polarisation(radiative, fitted)) {
    photon.polarisation = plain(*ratio);
  }
  return photon;
}

// The error to three digits, and the value to the same place.
std::string fitted_text(const FittedValue& number) {
  if (number.error == 0) return fmt::format("{: .4g}", number.value);
  const int decimals = std::max(0, 2 - static_cast<int>(std::floor(std::log10(number.error))));
  return fmt::format("{0: .{2}f} +- {1:.{2}f}", number.value, number.error, decimals);
}

void write_modes(std::ostream& out, const AngularFitReport& report) {
  Table table({"mode", "bins", "data", "background", "chi2", "empty bins", "left out"});
  const auto count = [](const std::vector<std::size_t>& bins) {
    return bins.empty() ? "" : std::to_string(bins.size());
  };
  for (std::size_t m = 0; m < report.modes.size(); ++m) {
    const AngularMode& mode = report.modes[m];
    const FittedMode& fitted = report.fit.modes.at(m);
    table.add({one_line(mode.name()), to_string(mode.grid()),
               fmt::format("{:.9g}", mode.total_data()),
               fmt::format("{:g}", mode.total_background()), fmt::format("{:.2f}", fitted.chi2),
               count(fitted.empty_bins), count(fitted.left_out_bins)});
  }
  table.write(out);
}

void write_angular_values(std::ostream& out, const AngularFit& fit) {
  const auto values = values_of(fit);
  Table table({"", " fitted", "correlation with A'_ud", " d+", " d-"});
  for (std::size_t j = 0; j < values.size(); ++j) {
    std::vector<std::string> cells{values[j].name, fitted_text(values[j].number)};
    for (std::size_t k = 0; k < j; ++k) {
      const double errors = values[j].number.error * values[k].number.error;
      cells.push_back(fmt::format("{:+.2f}", fit.covariance[j][k] / errors));
    }
    table.add(cells);
  }
  table.write(out);
}

void write_photon(std::ostream& out, const Photon& photon) {
  out << fmt::format("A_ud                       {}\n", fitted_text(photon.radiative));
  out << fmt::format("A'_ud if lambda_gamma = 1  {}\n", fitted_text(photon.expected));
  out << fmt::format("pull of the fitted A'_ud   {:+.2f}\n", photon.pull);
  if (photon.polarisation) {
    out << fmt::format("lambda_gamma               {}\n", fitted_text(*photon.polarisation));
    return;
  }
  write_paragraph(out << '\n', "",
                  fmt::format("No lambda_gamma is given. It divides by A'_ud, which is within {:g} "
                              "errors of zero, so a first-order error would mislead. The pull "
                              "tests lambda_gamma = 1 without that division.",
                              least_significance_to_divide));
}

Json angular_json(const FittedValue& number) { return value_and_error(number.value, number.error); }

Json angular_json(const AngularMode& mode, const FittedMode& fitted) {
  const AngularGrid& grid = mode.grid();
  const auto centres = [&](const std::vector<std::size_t>& bins) {
    Json all = Json::array();
    for (const std::size_t bin : bins)
      all.push_back({grid.cos_theta_l(bin), grid.cos_theta_k(bin)});
    return all;
  };
  return {{"name", mode.name()},
          {"bins", {grid.l_bins(), grid.k_bins()}},
          {"data", mode.total_data()},
          {"background", mode.total_background()},
          {"chi2", fitted.chi2},
          {"empty_bins", centres(fitted.empty_bins)},
          {"left_out_bins", centres(fitted.left_out_bins)}};
}

Json angular_json(const Photon& photon) {
  return {{"radiative_asymmetry", angular_json(photon.radiative)},
          {"expected_asymmetry", angular_json(photon.expected)},
          {"pull", photon.pull},
          {"polarisation", photon.polarisation ? angular_json(*photon.polarisation) : Json()}};
}

}  // namespace

void write_angular_fit(std::ostream& out, const AngularFitReport& report) {
  const AngularFit& fit = report.fit;
  for (const std::string& problem : fit.problems)
    write_paragraph(out, "", fmt::format("The fit has failed: {}.", problem));
  if (!fit.problems.empty()) out << "The numbers below are no result.\n\n";
  write_modes(out, report);
  write_angular_values(out << '\n', fit);
  out << fmt::format("\nchi2 / ndf  {:.2f} / {} (p = {:.2g})\n", fit.chi2, fit.ndf, fit.p_value);
  if (fit.is_poor()) out << "The chi2 is poor: the distribution does not describe the data.\n";
  out << "The errors are statistical. Backgrounds and efficiencies are taken as exact.\n";
  if (!fit.unphysical.empty()) out << "The result lies outside the physical range.\n";
  if (report.radiative_asymmetry && fit.problems.empty()) {
    write_photon(out << '\n', photon_of(fit, *report.radiative_asymmetry));
  }
}

void write_json(std::ostream& out, const AngularFitReport& report) {
  const AngularFit& fit = report.fit;
  Json json;
  std::vector<std::string> keys;
  for (const NamedValue& value : values_of(fit))
    json[keys.emplace_back(value.key)] = angular_json(value.number);
  json["covariance"] = covariance_json(keys, fit.covariance);
  json["chi2"] = fit.chi2;
  json["ndf"] = fit.ndf;
  json["p_value"] = fit.p_value;
  json["unphysical"] = fit.unphysical;
  json["method"] = angular_method_names().at(static_cast<std::size_t>(fit.method));
  json["problems"] = fit.problems;
  json["sparse"] = fit.is_sparse;
  for (std::size_t m = 0; m < report.modes.size(); ++m) {
    json["modes"].push_back(angular_json(report.modes[m], fit.modes.at(m)));
  }
  const std::optional<Quantity>& radiative = report.radiative_asymmetry;
  json["photon"] =
      radiative && fit.problems.empty() ? angular_json(photon_of(fit, *radiative)) : Json();
  print_json(out, json);
}

std::vector<std::string> warnings_of(const AngularFitReport& report) {
  std::vector<std::string> warnings;
  for (std::size_t m = 0; m < report.modes.size(); ++m) {
    const AngularMode& mode = report.modes[m];
    const auto name_bins = [&](std::string_view which, const std::vector<std::size_t>& bins) {
      if (bins.empty()) return;
      warnings.push_back(fmt::format("{}: {} (cos_theta_l, cos_theta_k) = {}", mode.name(), which,
                                     mode.grid().name(bins)));
    };
    const FittedMode& fitted = report.fit.modes.at(m);
    name_bins("no events, but counted in chi2:", fitted.empty_bins);
    name_bins("no efficiency, background or data, so left out of chi2 and ndf:",
              fitted.left_out_bins);
  }
  if (report.fit.is_sparse) {
    warnings.emplace_back(
        "with so few events in a bin, Pearson's chi-square biases F_L; the likelihood does not");
  }
  if (report.fit.is_poor()) {
    warnings.push_back(
        fmt::format("the chi2 is poor, {:.1f} / {}: the distribution does not describe the data, "
                    "and the errors "
                    "do not allow for that",
                    report.fit.chi2, report.fit.ndf));
  }
  for (const std::string& part : report.fit.unphysical) {
    warnings.push_back("outside the physical range: " + part);
  }
  return warnings;
}

}  // namespace recharm
