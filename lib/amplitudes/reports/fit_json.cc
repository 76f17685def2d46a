#include "lib/amplitudes/reports/fit_json.h"

#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/base/document/json_output.h"

namespace recharm {
namespace {

Json json_of(const Fitted& number, const ErrorParts& parts) {
  Json json = value_and_error(number.value, number.error);
  json["errors"] =
      number.error ? Json{{"data", parts.data}, {"mc", parts.monte_carlo}, {"purity", parts.purity}}
                   : Json();
  return json;
}

Json json_of(const std::optional<Goodness>& goodness) {
  if (!goodness) return nullptr;
  return {{"chi2", goodness->chi2},
          {"bins", goodness->bins},
          {"ndf", goodness->ndf},
          {"p_value", goodness->p_value}};
}

Json sample_json(const Likelihood& likelihood, std::size_t index, const FittedSample& fitted) {
  const Sample& sample = likelihood.samples()[index];
  Json json{{"decay", to_string(sample.model.decay)},
            {"data", sample.data->file},
            {"events", likelihood.part(index).events().data_size},
            {"purity", sample.purity},
            {"purity_error", sample.purity_error},
            {"fractions", Json::object()},
            {"groups", Json::object()},
            {"goodness", json_of(fitted.goodness)}};
  for (std::size_t k = 0; k < fitted.fractions.size(); ++k) {
    json[k < sample.model.amplitudes.size() ? "fractions" : "groups"][fitted.fractions[k].name] =
        json_of(fitted.fractions[k], fitted.error_parts[k]);
  }
  return json;
}

Json minima_of(const AmplitudeFit& fit) {
  Json minima = Json::array();
  for (const auto& [point, value, starts] : fit.search.minima) {
    Json values = Json::object();
    for (std::size_t i = 0; i < point.size(); ++i) values[fit.parameters[i].name] = point[i];
    minima.push_back({{"nll", value}, {"starts", starts}, {"parameters", values}});
  }
  return minima;
}

Json json_of(const PullSummary& one) {
  const auto part = [](const std::optional<Estimate>& number, double Estimate::* which) {
    return number ? Json((*number).*which) : Json();
  };
  return {{"mean", part(one.mean, &Estimate::value)},
          {"width", part(one.width, &Estimate::value)},
          {"mean_error", part(one.mean, &Estimate::error)},
          {"width_error", part(one.width, &Estimate::error)},
          {"coverage", or_null(one.coverage)},
          {"toys", one.count},
          {"truth", one.truth},
          {"expected_error", or_null(one.expected_error)},
          {"fitted_error", or_null(one.mean_error)},
          {"spread", or_null(one.spread)}};
}

}  // namespace

void write_json(std::ostream& out, const Likelihood& likelihood, const AmplitudeFit& fit) {
  const Minimum& minimum = fit.search.best;
  Json json{{"converged", fit.converged()},
            {"nll", minimum.value},
            {"distance", minimum.distance},
            {"problems", problems_json(minimum.problems, fit.parameters)},
            {"parameters", Json::object()}};
  for (std::size_t i = 0; i < fit.parameters.size(); ++i) {
    Json& own = json["parameters"][fit.parameters[i].name] =
        json_of(fit.parameters[i], fit.error_parts[i]);
    own["unit"] = or_null(likelihood.free_parameters().units[i]);
    const auto profile = fit.profiles.find(i);
    own["profile"] =
        profile == fit.profiles.end()
            ? Json()
            : Json::array({or_null(profile->second.low), or_null(profile->second.high)});
  }
  Json samples = Json::array();
  for (std::size_t i = 0; i < fit.samples.size(); ++i)
    samples.push_back(sample_json(likelihood, i, fit.samples[i]));
  for (const char* key : {"fractions", "groups", "goodness"}) json[key] = samples[0][key];
  json["samples"] = samples;
  json["covariance"] = covariance_json(minimum, fit.parameters);
  json["weighted"] = likelihood.is_weighted();
  json["minima"] = minima_of(fit);
  json["failed_starts"] = fit.search.failed_starts;
  json["given_start_above"] = or_null(fit.search.given_start_above);
  json["what_if"] = likelihood.samples().front().model.is_what_if;
  print_json(out, json);
}

void write_json(std::ostream& out, const ToyStudy& study, bool is_what_if) {
  Json json{{"toys", study.toys.size()},
            {"failed", study.failed()},
            {"pulls", Json::object()},
            {"fraction_pulls", Json::object()},
            {"failures", Json::array()}};
  for (std::size_t i = 0; i < study.summaries.size(); ++i) {
    json[i < study.unknown_count ? "pulls" : "fraction_pulls"][study.summaries[i].name] =
        json_of(study.summaries[i]);
  }
  for (std::size_t i = 0; i < study.toys.size(); ++i) {
    if (study.toys[i].problems.empty()) continue;
    json["failures"].push_back(
        {{"toy", study.toys[i].index + 1},
         {"problems", problems_json(study.toys[i].problems, study.summaries)}});
  }
  json["problems"] = problems_json(study.expected_problems, study.summaries);
  json["what_if"] = is_what_if;
  print_json(out, json);
}

void write_json(std::ostream& out, const std::vector<Significance>& significances,
                bool is_what_if) {
  Json all = Json::array();
  for (const Significance& one : significances) {
    all.push_back({{"component", or_null(one.component)},
                   {"gain", one.sigma ? Json(one.gain) : Json()},
                   {"ndf", one.ndf},
                   {"p_value", or_null(one.p_value)},
                   {"significance", or_null(one.sigma)},
                   {"failure", or_null(one.failure)},
                   {"goodness", json_of(one.goodness)}});
  }
  print_json(out, {{"significances", all}, {"what_if", is_what_if}});
}

void write_json(std::ostream& out, const LimitReport& report, bool is_what_if) {
  Json samples = Json::array();
  for (const auto& [decay, found] : report.samples) {
    Json scan = Json::array();
    for (const auto& [fraction, rise] : found.scan) scan.push_back({fraction, rise});
    samples.push_back(
        {{"decay", decay}, {"limit", found.limit}, {"fraction", found.fitted}, {"scan", scan}});
  }
  const UpperLimit& first = report.samples.at(0).limit;
  print_json(out, {{"component", report.component},
                   {"level", report.level},
                   {"limit", first.limit},
                   {"fraction", first.fitted},
                   {"samples", samples},
                   {"goodness", json_of(report.goodness)},
                   {"what_if", is_what_if}});
}

void write_json(std::ostream& out, const Systematics& systematics, bool is_what_if) {
  Json json{{"converged", !systematics.has_failed()},
            {"problems", problems_json(systematics.problems, systematics.nominal)},
            {"failures", Json::object()},
            {"quantities", Json::object()},
            {"goodness", json_of(systematics.goodness)},
            {"what_if", is_what_if}};
  for (const SystematicRow& row : systematics.rows) {
    if (!row.failures.empty()) json["failures"][row.name] = row.failures;
  }
  for (std::size_t i = 0; i < systematics.nominal.size(); ++i) {
    Json shifts = Json::object();
    for (const SystematicRow& row : systematics.rows) shifts[row.name] = or_null(row.shifts[i]);
    const Fitted& nominal = systematics.nominal[i];
    json["quantities"][nominal.name] = {{"value", nominal.value},
                                        {"stat", or_null(nominal.error)},
                                        {"syst", or_null(systematics.totals[i])},
                                        {"unit", or_null(systematics.units[i])},
                                        {"shifts", shifts}};
  }
  print_json(out, json);
}

}  // namespace recharm
