#include "lib/amplitudes/likelihood/projections.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/expectation.h"
#include "lib/base/io/text.h"
#include "lib/base/particles/particle.h"

namespace recharm {
namespace {

bool is_lepton(const Body& daughter) {
  const Particle* known = find_particle(daughter.name);
  return known != nullptr && known->twice_spin % 2 == 1;
}

// A mass has long tails with no event, and an angle should show its whole range.
Interval range_of(const Variable& variable, std::span<const double> data) {
  const auto [least, most] = std::ranges::minmax(data);
  const double margin = (most - least) / 50;
  if (variable.unit != "GeV" || margin == 0) return variable.range;
  return {std::max(variable.range.low, least - margin),
          std::min(variable.range.high, most + margin)};
}

}  // namespace

std::vector<Variable> plotted_variables(const Model& model) {
  const std::vector<Body>& daughters = model.decay.daughters;
  std::vector<std::string> hadrons;
  for (const Body& daughter : daughters) {
    if (!is_lepton(daughter)) hadrons.push_back(daughter.name);
  }
  const bool has_twins = std::set(hadrons.begin(), hadrons.end()).size() < hadrons.size();
  std::vector<Variable> shown;
  for (Variable variable : model.variables) {
    std::vector<std::string> members = hadrons;
    if (std::isdigit(static_cast<unsigned char>(variable.name.back())) != 0 &&
        variable.name.front() == 'm') {
      members.clear();
      for (const char digit : variable.name.substr(1)) {
        if (const Body& one = daughters.at(digit - '1'); !is_lepton(one))
          members.push_back(one.name);
      }
      if (members.size() + 1 < variable.name.size() || members.size() == hadrons.size()) continue;
    }
    const std::string prefix = has_twins ? variable.name + " = " : "";
    if (variable.name.front() == 'm') variable.name = prefix + "m(" + join(members, " ") + ")";
    shown.push_back(std::move(variable));
  }
  return shown;
}

std::vector<Panel> projections(const Likelihood& likelihood, std::size_t sample,
                               const Vector& point, std::size_t bins) {
  const FittedEvents& fitted = likelihood.part(sample).events();
  const Model& model = likelihood.samples()[sample].model;
  std::vector<Variable> variables = plotted_variables(model);
  const Columns data = values_at(variables, fitted.events);
  for (std::size_t v = 0; v < variables.size(); ++v)
    variables[v].range = range_of(variables[v], data[v]);
  const auto find = [&](const Columns& values, std::size_t row, std::vector<std::size_t>& cells) {
    for (std::size_t v = 0; v < variables.size(); ++v) {
      const Interval& range = variables[v].range;
      if (!range.contains(values[v][row])) continue;
      const double place = (values[v][row] - range.low) / (range.high - range.low);
      cells.push_back(v * bins + std::min(bins - 1, static_cast<std::size_t>(
                                                        place * static_cast<double>(bins))));
    }
  };
  const std::vector<Cell> cells =
      filled_cells(likelihood, sample, point, {variables, variables.size() * bins, find},
                   {.with_amplitudes = true});

  const double usual_weight = usual_weight_of(fitted);
  std::vector<Panel> all;
  for (const auto& [name, formula, range, unit] : variables) {
    const std::span own(&cells[all.size() * bins], bins);
    Panel& made = all.emplace_back(Panel{unit.empty() ? name : fmt::format("{} [{}]", name, unit),
                                         range,
                                         std::vector<Estimate>(bins),
                                         {"Fit"},
                                         {{"Background"}}});
    for (const Amplitude& amplitude : model.amplitudes) made.components.push_back({amplitude.name});
    for (const Cell& cell : own) {
      made.total.values.push_back(cell.expected);
      made.backgrounds[0].values.push_back(cell.background);
      made.pulls.push_back(fitted.is_weighted ? cell.pull(usual_weight) : cell.deviance(fitted));
      for (std::size_t k = 0; k < cell.amplitudes.size(); ++k)
        made.components[k].values.push_back(cell.amplitudes[k]);
    }
    if (fitted.purity == 1 && fitted.data_size == data.size()) made.backgrounds.clear();
  }

  // What is subtracted is shown as background, and not taken from the data.
  std::vector<std::size_t> found;
  for (std::size_t row = 0; row < data.size(); ++row, found.clear()) {
    find(data, row, found);
    const double weight = fitted.events.weights[row];
    for (const std::size_t cell : found) {
      Panel& made = all[cell / bins];
      const std::size_t bin = cell % bins;
      if (row < fitted.data_size) {
        made.data[bin] = {made.data[bin].value + weight, std::hypot(made.data[bin].error, weight)};
      } else {
        made.backgrounds[0].values[bin] -= weight;
        made.total.values[bin] -= weight;
      }
    }
  }
  return all;
}

}  // namespace recharm
