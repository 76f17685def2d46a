#include "lib/studies/systematics.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/io/text.h"
#include "lib/model_file/load.h"
#include "lib/model_file/parameters.h"

namespace recharm {
namespace {

using Moved = std::function<double(double, std::string_view)>;

// Whether the source has such a number.
bool move_number(Source& source, const std::string& name, const Moved& moved) {
  if (name == "purity") {
    source.sample.purity = moved(source.sample.purity, "");
    return true;
  }
  if (name == "radius") {
    set_parameter(
        source.file, name,
        {moved(source.file.definition.radius.value, "GeV^-1"), 0, source.file.definition.location});
    return true;
  }
  const Model model = build_model(source.file);
  const std::vector<std::string> names = parameters_named(model, name);
  for (const std::string& one : names) {
    const Parameter& parameter = model.parameters[one];
    if (!parameter.fixed)
      throw InputError(one + " is free in the fit, so a change of it would only move the start");
    set_parameter(source.file, one,
                  {moved(parameter.value, parameter.unit), 0, source.file.definition.location});
  }
  return !names.empty();
}

std::vector<Sample> samples_of(const std::vector<Source>& sources) {
  std::vector<Sample> samples;
  for (const Source& source : sources)
    samples.emplace_back(source.sample).model = build_model(source.file);
  return samples;
}

// Refuses what a fit would, and keeps the warnings that the variation adds.
void check(const std::vector<Sample>& varied, const std::vector<Source>& nominal,
           const Variation& variation, std::vector<std::string>& warnings) {
  const FreeParameters checked(varied);
  for (std::size_t i = 0; i < varied.size(); ++i) {
    require_purity(varied[i].purity);
    for (const std::string& warning : varied[i].model.warnings) {
      if (std::ranges::count(nominal[i].sample.model.warnings, warning) > 0) continue;
      warnings.push_back(fmt::format("in the variation '{}': {}", variation.name, warning));
    }
  }
}

void add_shifts(Refit& varied, const Quantities& quantities, const std::vector<Fitted>& nominal,
                SystematicRow& row) {
  for (const Problem& problem : varied.minimum.problems) {
    if (problem.is_fatal()) row.failures.push_back(problem.message);
  }
  const std::vector<Fitted> values = varied.quantities.of(varied.minimum);
  for (std::size_t i = 0; i < nominal.size(); ++i) {
    const auto found = std::ranges::find(values, nominal[i].name, &Fitted::name);
    if (found == values.end()) continue;
    const double shift = quantities.difference(i, found->value, nominal[i].value);
    if (std::abs(shift) >= std::abs(row.shifts[i].value_or(0))) row.shifts[i] = shift;
  }
}

std::vector<std::optional<double>> totals_of(const Systematics& table) {
  std::vector<std::optional<double>> totals(table.nominal.size());
  for (const SystematicRow& row : table.rows) {
    if (!row.failures.empty()) return std::vector<std::optional<double>>(totals.size());
    for (std::size_t i = 0; i < totals.size(); ++i)
      totals[i] = std::hypot(totals[i].value_or(0), row.shifts[i].value_or(0));
  }
  return totals;
}

}  // namespace

Change changed_number(std::string name, Moved moved) {
  return [given = std::move(name), moved = std::move(moved)](std::vector<Source>& sources) {
    const std::string own = given.substr(0, given.rfind('@'));
    bool is_found = false;
    std::vector<std::string> known{"purity", "radius"};
    for (std::size_t i = 0; i < sources.size(); ++i) {
      std::ranges::copy(sources[i].sample.model.parameters.names(), std::back_inserter(known));
      if (given == own || given == fmt::format("{}@{}", own, i + 1))
        is_found |= move_number(sources[i], own, moved);
    }
    if (!is_found) throw InputError(unknown("parameter", given, known));
  };
}

Refit refit(std::vector<Source> sources, const Change& change, Refit& nominal, Errors errors,
            const StartOptions& starts) {
  for (std::size_t i = 0; i < sources.size(); ++i)
    sources[i].sample.accepted = nominal.likelihood.mean_rate(i).events();
  change(sources);
  Likelihood likelihood(samples_of(sources));

  std::vector<Unknown> unknowns = likelihood.free().unknowns;
  const std::vector<std::string> names = nominal.likelihood.free().names();
  for (Unknown& unknown : unknowns) {
    const auto found = std::ranges::find(names, unknown.name);
    if (found != names.end()) unknown.start = nominal.minimum.point[found - names.begin()];
  }
  Minimum minimum = search_minima(likelihood, unknowns, starts, errors).best;
  if (std::ranges::any_of(sources, &Source::is_replaced)) {
    Minimum own = minimise(likelihood, likelihood.free().unknowns, errors);
    if (own.value < minimum.value - 1e-3) minimum = std::move(own);
  }
  Quantities quantities = nominal.quantities.for_other(likelihood);
  return {std::move(likelihood), std::move(minimum), std::move(quantities)};
}

bool Systematics::has_failed() const {
  return !problems.empty() ||
         std::ranges::any_of(rows, [](const SystematicRow& row) { return !row.failures.empty(); });
}

Systematics systematics(const std::vector<Source>& sources,
                        const std::vector<Variation>& variations,
                        const NormalisationOptions& normalisation, const StartOptions& starts) {
  std::size_t count = 0;
  std::vector<std::string> warnings;
  for (const Variation& variation : variations) {
    for (const Change& change : variation.changes) {
      std::vector<Source> tried = sources;
      try {
        change(tried);
        check(samples_of(tried), sources, variation, warnings);
      } catch (const InputError& error) {
        throw InputError(variation.location,
                         fmt::format("in the variation '{}': {}", variation.name, error.what()));
      }
      ++count;
    }
  }
  Likelihood likelihood(samples_of(sources), normalisation);
  const Minimum minimum = with_corrected_errors(
      likelihood, search_minima(likelihood, likelihood.free().unknowns, starts).best);
  Refit nominal{
      likelihood, minimum,
      Quantities(likelihood, {normalisation.points.value_or(1U << 18U), normalisation.seed})};
  Systematics table{.nominal = nominal.quantities.of(minimum),
                    .unknown_count = minimum.point.size(),
                    .problems = minimum.problems,
                    .warnings = warnings_at(likelihood, minimum.point)};
  for (std::size_t i = 0; i < table.nominal.size(); ++i)
    table.units.push_back(nominal.quantities.unit(i));

  std::ranges::copy(warnings, std::back_inserter(table.warnings));
  std::size_t done = 0;
  for (const Variation& variation : variations) {
    if (std::ranges::any_of(minimum.problems, &Problem::is_fatal)) break;
    SystematicRow& row = table.rows.emplace_back(SystematicRow{variation.name});
    row.shifts.resize(table.nominal.size());
    for (const Change& change : variation.changes) {
      if (starts.progress) starts.progress("variations", done++, count);
      try {
        Refit varied = at(variation.location, [&] {
          return refit(sources, change, nominal, Errors::from_hessian, {starts.count, starts.seed});
        });
        add_shifts(varied, nominal.quantities, table.nominal, row);
      } catch (const NumericalError& error) {
        row.failures.emplace_back(error.what());
      }
    }
    if (!row.failures.empty()) std::ranges::fill(row.shifts, std::nullopt);
  }
  table.totals = totals_of(table);
  return table;
}

}  // namespace recharm
