// An angular fit as a Document and as JSON. The manual's page on the command lists the keys.
#include <array>

#include <fmt/core.h>

#include "lib/angular/angular_result.h"
#include "lib/angular/photon_polarisation.h"
#include "lib/base/document/json_output.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

struct NamedValue {
  const char* name;
  const char* key;
  Estimate number;
};

// In the order of the covariance.
std::array<NamedValue, 4> values_of(const AngularFit& fit) {
  return {{{"A'_ud", "asymmetry", fit.asymmetry},
           {"d+", "d_plus", fit.d_plus},
           {"d-", "d_minus", fit.d_minus},
           {"F_L", "longitudinal_fraction", fit.longitudinal_fraction}}};
}

// The row of a number, which also goes into the CSV.
Spans recorded(Document& document, const NamedValue& named) {
  const auto [value, error] = named.number;
  document.record({named.key, value, error});
  return {named.name, error > 0 ? Span::measured(value, error) : Span::significant(value, 4)};
}

void add_photon(Document& document, const PhotonTest& photon) {
  std::vector<Spans> rows{
      recorded(document, {"A_ud", "radiative_asymmetry", photon.radiative_asymmetry}),
      recorded(document,
               {"A'_ud if lambda_gamma = 1", "expected_asymmetry", photon.expected_asymmetry}),
      {"pull of the fitted A'_ud", Span::fixed(photon.pull, 2)}};
  if (photon.polarisation)
    rows.push_back(recorded(document, {"lambda_gamma", "polarisation", *photon.polarisation}));
  document.fields(rows);
  if (photon.polarisation) return;
  document.paragraph(
      {fmt::format("No lambda_gamma is given. It divides by A'_ud, which is within {:g} "
                   "errors of zero, so a first-order error would mislead. The pull "
                   "tests lambda_gamma = 1 without that division.",
                   least_significance_to_divide)});
}

Json angular_json(const Estimate& number) { return value_and_error(number.value, number.error); }

Json angular_json(const AngularMode& mode, const FittedMode& fitted) {
  const AngularGrid& grid = mode.grid();
  const auto centre = [&](std::size_t bin) {
    return Json{grid.cos_theta_l(bin), grid.cos_theta_k(bin)};
  };
  return {{"name", mode.name()},
          {"bins", {grid.l_bins(), grid.k_bins()}},
          {"data", mode.total_data()},
          {"background", mode.total_background()},
          {"chi2", fitted.chi2},
          {"empty_bins", array_of(fitted.empty_bins, centre)},
          {"left_out_bins", array_of(fitted.left_out_bins, centre)}};
}

Json angular_json(const PhotonTest& photon) {
  return {{"radiative_asymmetry", angular_json(photon.radiative_asymmetry)},
          {"expected_asymmetry", angular_json(photon.expected_asymmetry)},
          {"pull", photon.pull},
          {"polarisation", photon.polarisation ? angular_json(*photon.polarisation) : Json()}};
}

}  // namespace

Document report(const AngularResult& result) {
  const AngularFit& fit = result.fit;
  Document document;
  if (!fit.problems.empty()) {
    document.paragraph(
        {Span::strong("The fit has failed:"),
         " " + join(fit.problems, "; also, ") + ". The numbers below are no result."});
  }
  const auto count = [](const auto& bins) { return bins.empty() ? "" : Span::count(bins.size()); };
  std::vector<Spans> rows;
  for (std::size_t m = 0; m < result.modes.size(); ++m) {
    const AngularMode& mode = result.modes[m];
    rows.push_back(
        {one_line(mode.name()), to_string(mode.grid()), Span::significant(mode.total_data(), 9),
         Span::significant(mode.total_background(), 6), Span::fixed(fit.modes[m].chi2, 2),
         count(fit.modes[m].empty_bins), count(fit.modes[m].left_out_bins)});
  }
  document.table({"mode", "bins", "data", "background", "chi2", "empty bins", "left out"}, rows);

  document.record({"name", "value", "error"});
  const auto values = values_of(fit);
  rows.clear();
  for (std::size_t j = 0; j < values.size(); ++j) {
    rows.push_back(recorded(document, values[j]));
    for (std::size_t k = 0; k < j; ++k) {
      const double errors = values[j].number.error * values[k].number.error;
      rows[j].push_back(Span::fixed(fit.covariance[j][k] / errors, 2));
    }
  }
  document.table({"", "fitted", "correlation with A'_ud", "d+", "d-"}, rows);
  document.paragraph(
      {fmt::format("chi2 / ndf = {:.2f} / {} (p = {:.2g}). ", fit.chi2, fit.ndf, fit.p_value),
       fit.is_poor() ? "The chi2 is poor: the distribution does not describe the data. " : "",
       fit.unphysical.empty() ? "" : "The result lies outside the physical range."});
  document.paragraph(
      {"The errors are statistical. Backgrounds and efficiencies are taken as exact."});
  if (result.photon) add_photon(document, *result.photon);
  return document;
}

std::string to_json(const AngularResult& result) {
  const AngularFit& fit = result.fit;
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
  for (std::size_t m = 0; m < result.modes.size(); ++m)
    json["modes"].push_back(angular_json(result.modes[m], fit.modes.at(m)));
  json["photon"] = result.photon ? angular_json(*result.photon) : Json();
  return json_text(json);
}

}  // namespace recharm
