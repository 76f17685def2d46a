#include "lib/amplitudes/reports/fit_report.h"

#include <cmath>
#include <ranges>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/model/cuts.h"
#include "lib/amplitudes/reports/what_if.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

// The columns for a number and its error. The parts stand apart if the data are not all of it.
class ErrorColumns {
 public:
  explicit ErrorColumns(const FitResult& fit) {
    for (const Sample& sample : fit.likelihood.samples()) {
      has_monte_carlo_ = has_monte_carlo_ || sample.accepted;
      has_purity_ = has_purity_ || sample.purity_error > 0;
    }
    monte_carlo_name_ = has_monte_carlo_ ? "Monte Carlo" : "integration";
    // A tenth of an error changes it by half a per cent.
    for (const ErrorParts& parts : fit.error_parts)
      has_monte_carlo_ = has_monte_carlo_ || parts.monte_carlo > parts.data / 10;
  }

  Spans heads(const char* name, const char* value) const {
    return {name, value, "error", "from data", monte_carlo_name_, "purity", "profile", "unit"};
  }

  Spans cells(const Fitted& number, const ErrorParts& parts, double factor = 1) const {
    const double value = factor * number.value;
    if (!number.error) return {number.name, Span::significant(value, 5), "none", "", "", ""};
    const double error = factor * *number.error;
    const auto part = [&](bool is_shown, double size) {
      return is_shown ? Span::rounded(factor * size, error) : Span();
    };
    return {number.name,
            Span::rounded(value, error),
            Span::rounded(error, error),
            part(has_monte_carlo_ || has_purity_, parts.data),
            part(has_monte_carlo_, parts.monte_carlo),
            part(has_purity_, parts.purity)};
  }

 private:
  bool has_monte_carlo_ = false;
  bool has_purity_ = false;
  const char* monte_carlo_name_ = "";
};

void record_fitted(Document& document, const std::string& name, const Fitted& number,
                   const ErrorParts& parts, const ProfileInterval& profile = {},
                   const std::string& unit = "") {
  const auto part = [&](double size) { return number.error ? CsvCell(size) : CsvCell(); };
  document.record({name, number.value, number.error, part(parts.data), part(parts.monte_carlo),
                   part(parts.purity), profile.low, profile.high, unit});
}

std::string profile_text(const ProfileInterval& interval, const Fitted& number) {
  const auto side = [&](const std::optional<double>& end) -> std::string {
    if (!end) return "open";
    const double distance = std::abs(*end - number.value);
    return Span::rounded(distance, number.error.value_or(distance)).text;
  };
  return fmt::format("+{} -{}", side(interval.high), side(interval.low));
}

std::string sample_text(const Sample& sample, const FittedEvents& fitted) {
  std::string text = fmt::format("{}: {} events of {}", to_string(sample.model.decay),
                                 fitted.data_size, sample.data->file);
  if (const std::size_t left_out = sample.data->events.size() - fitted.data_size; left_out > 0) {
    text += fmt::format(", without {} that are vetoed or have no weight", left_out);
  }
  for (const Cut& veto : sample.vetoes) text += ", with a veto on " + to_string(veto);
  if (sample.purity < 1) text += fmt::format(", with the purity {:g}", sample.purity);
  if (sample.purity_error > 0) text += fmt::format(" +- {:g}", sample.purity_error);
  if (sample.background)
    text +=
        fmt::format(", less {} of {}", fitted.size() - fitted.data_size, sample.background->file);
  if (sample.shapes.background) text += " and the background of " + sample.shapes.background->file;
  if (sample.shapes.efficiency)
    return text + ". The efficiency is that of " + sample.shapes.efficiency->file + ".";
  return text + (sample.accepted ? ". The efficiency is that of " + sample.accepted->file + "."
                                 : ". The efficiency is taken as even.");
}

void add_parameters(Document& document, const FitResult& fit, const ErrorColumns& columns) {
  std::vector<Spans> rows;
  for (std::size_t i = 0; i < fit.parameters.size(); ++i) {
    const Fitted& one = fit.parameters[i];
    const std::string& unit = fit.likelihood.free_parameters().units[i];
    const bool has_profile = fit.profiles.contains(i);
    const ProfileInterval profile = has_profile ? fit.profiles.at(i) : ProfileInterval();
    Spans& row = rows.emplace_back(columns.cells(one, fit.error_parts[i]));
    row.insert(row.end(), {has_profile ? profile_text(profile, one) : "", unit});
    record_fitted(document, one.name, one, fit.error_parts[i], profile, unit);
  }
  document.table(columns.heads("parameter", "value"), rows);
}

void add_fitted_asymmetries(Document& document, const FitResult& fit, std::size_t sample,
                            const ErrorColumns& columns) {
  const FittedSample& fitted = fit.samples[sample];
  if (fitted.asymmetries.empty()) return;
  const std::string place = fit.samples.size() > 1 ? fmt::format("@{}", sample + 1) : "";
  std::vector<Spans> rows;
  for (std::size_t k = 0; k < fitted.asymmetries.size(); ++k) {
    Fitted one = fitted.asymmetries[k];
    record_fitted(document, asymmetry_name(one.name) + place, one, fitted.asymmetry_parts[k]);
    if (one.name.empty()) one.name = "(whole rate)";
    rows.push_back(columns.cells(one, fitted.asymmetry_parts[k], 100));
  }
  document.heading(fmt::format("CP asymmetries in %: {} less its conjugate, over their sum",
                               fit.likelihood.samples()[sample].model.decay.parent.name));
  document.table(columns.heads("component", "asymmetry"), rows);
}

void add_fractions(Document& document, const FitResult& fit, std::size_t sample,
                   const ErrorColumns& columns) {
  const auto& [fractions, goodness, error_parts, asymmetries, asymmetry_parts] =
      fit.samples[sample];
  const std::string ending =
      fit.samples.size() > 1 ? fmt::format(".fraction@{}", sample + 1) : ".fraction";
  std::vector<Spans> rows;
  for (std::size_t k = 0; k < fractions.size(); ++k) {
    rows.push_back(columns.cells(fractions[k], error_parts[k], 100));
    record_fitted(document, fractions[k].name + ending, fractions[k], error_parts[k]);
  }
  document.heading(
      fmt::format("Fit fractions of {}{} in %, over all of phase space",
                  to_string(fit.likelihood.samples()[sample].model.decay),
                  fit.samples.size() > 1 ? fmt::format(" (sample {})", sample + 1) : ""));
  document.table(columns.heads("component", "fraction"), rows);
  add_fitted_asymmetries(document, fit, sample, columns);
  if (!goodness) return;
  document.paragraph(
      {fmt::format("chi2/ndf = {:.1f}/{} in {} bins, p = {:.2g}{}", goodness->chi2, goodness->ndf,
                   goodness->bins, goodness->p_value,
                   goodness->is_poor() ? ": the model describes the data poorly" : "")});
}

void add_minima(Document& document, const Search& search) {
  std::size_t starts = search.failed_starts;
  for (const LocalMinimum& minimum : search.minima) starts += minimum.starts;
  if (starts < 2) return;
  if (search.failed_starts == 0 && search.minima.size() == 1)
    return document.paragraph({fmt::format("All {} starts end at this minimum.", starts)});
  document.heading(fmt::format("Of {} starts, {} did not converge. Distinct minima: {}", starts,
                               search.failed_starts, search.minima.size()));
  std::vector<Spans> rows;
  for (const LocalMinimum& minimum : search.minima | std::views::take(10)) {
    rows.push_back({Span::fixed(minimum.value, 3),
                    Span::fixed(minimum.value - search.minima[0].value, 3),
                    Span::count(minimum.starts)});
  }
  document.table({"-ln L", "above the lowest", "starts"}, rows);
  if (!search.given_start_above) return;
  document.paragraph(
      {fmt::format("The given start was not the best: it ends {:.3f} above the lowest.",
                   *search.given_start_above)});
}

}  // namespace

Document report(const FitResult& fit) {
  const Likelihood& likelihood = fit.likelihood;
  const Minimum& minimum = fit.search.best;
  Document document = document_of(likelihood.samples().front().model.is_what_if);
  for (std::size_t i = 0; i < fit.samples.size(); ++i)
    document.paragraph({sample_text(likelihood.samples()[i], likelihood.part(i).events())});
  document.paragraph(
      {fmt::format("{}: -ln L = {:.3f}, an estimated {:.1g} standard deviations from the minimum",
                   fit.converged() ? "Converged" : "FAILED", minimum.value, minimum.distance)});
  document.list(
      transformed(minimum.problems, [](const Problem& one) { return Spans{one.message}; }));
  if (likelihood.is_weighted())
    document.paragraph({"The errors are corrected for the weights of the events."});

  document.record({"quantity", "value", "error", "error_data", "error_mc", "error_purity",
                   "profile_low", "profile_high", "unit"});
  const ErrorColumns columns(fit);
  add_parameters(document, fit, columns);
  for (std::size_t i = 0; i < fit.samples.size(); ++i) add_fractions(document, fit, i, columns);
  add_minima(document, fit.search);
  return document;
}

}  // namespace recharm
