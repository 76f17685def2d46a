#include "lib/amplitudes/reports/fit_report.h"

#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/model/cuts.h"
#include "lib/base/document/digits.h"
#include "lib/base/document/layout.h"

namespace recharm {
namespace {

constexpr std::size_t most_minima = 10;

// The columns for a number and its error. The parts stand apart if the data are not all of it.
class ErrorColumns {
 public:
  ErrorColumns(const Likelihood& likelihood, const AmplitudeFit& fit) {
    for (const Sample& sample : likelihood.samples()) {
      has_monte_carlo_ = has_monte_carlo_ || sample.accepted;
      has_purity_ = has_purity_ || sample.purity_error > 0;
    }
    monte_carlo_name_ = has_monte_carlo_ ? "Monte Carlo" : "integration";
    // A tenth of an error changes it by half a per cent.
    for (const ErrorParts& parts : fit.error_parts)
      has_monte_carlo_ = has_monte_carlo_ || parts.monte_carlo > parts.data / 10;
  }

  std::vector<std::string> heads(const char* name, const char* value) const {
    return {name, value, "error", "from data", monte_carlo_name_, "purity"};
  }

  std::vector<std::string> cells(const Fitted& number, const ErrorParts& parts,
                                 double factor = 1) const {
    const double value = factor * number.value;
    if (!number.error) return {number.name, fmt::format("{:.5g}", value), "none", "", "", ""};
    const double error = factor * *number.error;
    const auto part = [&](bool is_shown, double size) {
      return is_shown ? to_digits_of(error, factor * size) : "";
    };
    return {number.name,
            to_digits_of(error, value),
            to_digits_of(error, error),
            part(has_monte_carlo_ || has_purity_, parts.data),
            part(has_monte_carlo_, parts.monte_carlo),
            part(has_purity_, parts.purity)};
  }

 private:
  bool has_monte_carlo_ = false;
  bool has_purity_ = false;
  const char* monte_carlo_name_ = "";
};

std::string profile_of(const ProfileInterval& interval, const Fitted& number) {
  const auto side = [&](const char* sign, const std::optional<double>& end) {
    if (!end) return sign + std::string("open");
    const double distance = std::abs(*end - number.value);
    return sign + to_digits_of(number.error.value_or(distance), distance);
  };
  return side("+", interval.high) + " " + side("-", interval.low);
}

void write_sample(std::ostream& out, const Likelihood& likelihood, std::size_t index) {
  const Sample& sample = likelihood.samples()[index];
  const FittedEvents& fitted = likelihood.part(index).events();
  std::string text = fmt::format("{}: {} events of {}", to_string(sample.model.decay),
                                 fitted.data_size, sample.data->file);
  if (const std::size_t left_out = sample.data->events.size() - fitted.data_size; left_out > 0) {
    text += fmt::format(", without {} that are vetoed or have no weight", left_out);
  }
  for (const Cut& veto : sample.vetoes) text += ", with a veto on " + to_string(veto);
  if (sample.purity < 1) text += fmt::format(", with the purity {:g}", sample.purity);
  if (sample.purity_error > 0) text += fmt::format(" +- {:g}", sample.purity_error);
  if (sample.background)
    text += fmt::format(", less {} of {}", fitted.events.size() - fitted.data_size,
                        sample.background->file);
  text += sample.accepted ? ". The efficiency is that of " + sample.accepted->file + "."
                          : ". The efficiency is taken as even.";
  write_paragraph(out, "", text);
}

void write_goodness(std::ostream& out, const Goodness& goodness) {
  out << fmt::format("chi2/ndf = {:.1f}/{} in {} bins, p = {:.2g}{}\n", goodness.chi2, goodness.ndf,
                     goodness.bins, goodness.p_value,
                     goodness.is_poor() ? ": the model describes the data poorly" : "");
}

void write_minima(std::ostream& out, const Search& search) {
  std::size_t starts = search.failed_starts;
  for (const LocalMinimum& minimum : search.minima) starts += minimum.starts;
  if (starts < 2) return;
  if (search.failed_starts == 0 && search.minima.size() == 1) {
    out << fmt::format("\nAll {} starts end at this minimum.\n", starts);
    return;
  }
  out << fmt::format("\nOf {} starts, {} did not converge. Distinct minima: {}\n", starts,
                     search.failed_starts, search.minima.size());
  Table table({"-ln L", "above the lowest", "starts"});
  for (std::size_t k = 0; k < std::min(most_minima, search.minima.size()); ++k) {
    const LocalMinimum& minimum = search.minima[k];
    table.add({fmt::format("{:.3f}", minimum.value),
               fmt::format("{:.3f}", minimum.value - search.minima[0].value),
               std::to_string(minimum.starts)});
  }
  if (!table.empty()) table.write(out);
  if (search.given_start_above) {
    out << fmt::format("The given start was not the best: it ends {:.3f} above the lowest.\n",
                       *search.given_start_above);
  }
}

}  // namespace

void write_fit(std::ostream& out, const Likelihood& likelihood, const AmplitudeFit& fit) {
  for (std::size_t i = 0; i < fit.samples.size(); ++i) write_sample(out, likelihood, i);
  const Minimum& minimum = fit.search.best;
  out << fmt::format(
      "\n{}: -ln L = {:.3f}, an estimated {:.1g} standard deviations from the minimum\n",
      fit.converged() ? "Converged" : "FAILED", minimum.value, minimum.distance);
  for (const Problem& problem : minimum.problems) write_paragraph(out, "  ", problem.message);
  if (likelihood.is_weighted()) out << "The errors are corrected for the weights of the events.\n";

  const ErrorColumns columns(likelihood, fit);
  std::vector<std::string> heads = columns.heads("parameter", "value");
  heads.insert(heads.end(), {"profile", "unit"});
  Table parameters(std::move(heads));
  for (std::size_t i = 0; i < fit.parameters.size(); ++i) {
    std::vector<std::string> row = columns.cells(fit.parameters[i], fit.error_parts[i]);
    row.push_back(fit.profiles.contains(i) ? profile_of(fit.profiles.at(i), fit.parameters[i])
                                           : "");
    row.push_back(likelihood.free_parameters().units[i]);
    parameters.add(std::move(row));
  }
  if (!parameters.empty()) parameters.write(out << '\n');

  for (std::size_t i = 0; i < fit.samples.size(); ++i) {
    out << fmt::format("\nFit fractions of {} in %, over all of phase space\n",
                       to_string(likelihood.samples()[i].model.decay));
    const FittedSample& sample = fit.samples[i];
    Table fractions(columns.heads("component", "fraction"));
    for (std::size_t k = 0; k < sample.fractions.size(); ++k)
      fractions.add(columns.cells(sample.fractions[k], sample.error_parts[k], 100));
    fractions.write(out);
    if (const std::optional<Goodness>& goodness = sample.goodness)
      write_goodness(out << '\n', *goodness);
  }
  write_minima(out, fit.search);
}

Figure fit_figure(const Model& model, const AmplitudeFit& fit,
                  const std::vector<FitProjection>& projections) {
  Figure figure{to_string(model.decay) + (fit.converged() ? "" : ": this fit failed")};
  for (const auto& [variable, data, total, background, amplitudes, pulls] : projections) {
    Panel& panel = figure.panels.emplace_back(
        Panel{variable.name + (variable.unit.empty() ? "" : " [" + variable.unit + "]"),
              variable.range,
              data,
              {"Fit", total}});
    panel.pulls = pulls;
    if (!background.empty()) panel.backgrounds = {{"Background", background}};
    for (std::size_t k = 0; k < amplitudes.size(); ++k)
      panel.components.push_back({model.amplitudes[k].name, amplitudes[k]});
  }
  return figure;
}

}  // namespace recharm
