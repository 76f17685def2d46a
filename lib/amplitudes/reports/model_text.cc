#include "lib/amplitudes/reports/model_text.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/base/document/layout.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// Right-aligned, and never -0.00.
std::string per_cent(double fraction, int decimals) {
  const double unit = std::pow(10.0, -decimals);
  const double value = 100 * fraction;
  return fmt::format("{:{}.{}f}", std::abs(value) < unit / 2 ? 0.0 : value, decimals + 4, decimals);
}

std::string per_cent_with_error(const Estimate& fraction) {
  return fmt::format("{} +- {:.3f}", per_cent(fraction.value, 3), 100 * fraction.error);
}

void write_chains(std::ostream& out, const Amplitude& amplitude) {
  out << '\n' << amplitude.name << '\n';
  for (const ChainDescription& chain : amplitude.chains) {
    out << fmt::format("  {}{}\n", chain.factor == 1 ? "" : fmt::format("{:+.6g} x ", chain.factor),
                       chain.chain);
    for (const VertexDescription& vertex : chain.vertices) {
      std::vector<std::string> notes{vertex.wave.empty() ? "no isobar" : vertex.wave + " wave"};
      if (vertex.allowed_waves.size() > 1)
        notes[0] += " (of " + join(vertex.allowed_waves, ", ") + ")";
      if (!vertex.line_shape.empty()) notes.push_back(vertex.line_shape);
      out << fmt::format("      {:<44} {}\n", vertex.decay, join(notes, ", "));
    }
  }
}

std::string rules_of(const Parameter& one) {
  std::vector<std::string> rules;
  if (std::isfinite(one.bounds.low)) rules.push_back(fmt::format("at least {:g}", one.bounds.low));
  if (std::isfinite(one.bounds.high)) rules.push_back(fmt::format("at most {:g}", one.bounds.high));
  if (one.constraint)
    rules.push_back(
        fmt::format("constrained to {:g} +- {:g}", one.constraint->value, one.constraint->error));
  if (!one.same_as.empty()) rules.push_back("follows " + one_line(one.same_as));
  return join(rules, ", ");
}

void write_parameters(std::ostream& out, const Model& model, bool fixed) {
  Table table({"name", "value", "error", "unit", "in a fit"});
  std::size_t count = 0;
  for (const Parameter& one : model.parameters.all()) {
    if (one.fixed != fixed) continue;
    ++count;
    table.add({one.name, fmt::format("{:.7g}", one.value),
               one.error > 0 ? fmt::format("{:.2g}", one.error) : "", one.unit, rules_of(one)});
  }
  out << fmt::format("\n{} parameters: {}\n", fixed ? "Fixed" : "Free", count);
  if (count > 0) table.write(out, "  ");
}

// The upper triangle, cut into bands of columns that fit a terminal.
void write_interference(std::ostream& out, const Model& model, const Fractions& fractions) {
  const std::vector<std::string> names = model.amplitude_names();
  const std::size_t longest = std::ranges::max(names, {}, &std::string::size).size();
  const std::optional<FractionErrors>& of_fit = fractions.statistical_errors;
  const std::size_t cell = std::max<std::size_t>(longest, of_fit ? 15 : 6);
  const std::size_t band =
      std::max<std::size_t>(1, (116 - std::min<std::size_t>(longest, 100)) / (cell + 2));
  double largest_error = 0;
  for (std::size_t first = 1; first < names.size(); first += band) {
    const std::size_t end = std::min(first + band, names.size());
    std::vector<std::string> heads{""};
    for (std::size_t k = first; k < end; ++k) heads.push_back(fmt::format("{:>6}", names[k]));
    Table table(heads);
    for (std::size_t j = 0; j + 1 < end; ++j) {
      std::vector<std::string> row{names[j]};
      for (std::size_t k = first; k < end; ++k) {
        row.push_back(k > j ? per_cent(fractions.interference[j][k].value, 2) : "");
        if (k > j && of_fit && !std::isnan(of_fit->interference[j][k]))
          row.back() += fmt::format(" +- {:.2f}", 100 * of_fit->interference[j][k]);
        largest_error = std::max(largest_error, fractions.interference[j][k].error);
      }
      table.add(row);
    }
    out << (first == 1 ? "\nInterference in %, as the whole term of each pair\n" : "\n");
    table.write(out);
  }
  if (names.size() > 1) {
    out << fmt::format("The largest integration error among these is {:.3f}.\n",
                       100 * largest_error);
  }
}

}  // namespace

void write_model(std::ostream& out, const Model& model) {
  out << to_string(model.decay) << '\n';
  std::vector<std::string> masses{fmt::format("{}", model.decay.parent.mass), "->"};
  for (const Body& body : model.decay.daughters) masses.push_back(fmt::format("{}", body.mass));
  out << "with the masses " << join(masses, " ") << " GeV\n";
  for (const Amplitude& amplitude : model.amplitudes) write_chains(out, amplitude);

  if (!model.groups.empty()) out << "\nGroups\n";
  for (const Group& group : model.groups) {
    std::vector<std::string> members;
    members.reserve(group.members.size());
    for (const std::size_t index : group.members) members.push_back(model.amplitudes[index].name);
    write_paragraph(out, "  " + group.name + ": ", join(members, ", "));
  }
  out << "\nConventions\n";
  for (const auto& [subject, choice, meaning] : model.conventions) {
    out << fmt::format("  {}: {}\n", subject, choice);
    write_paragraph(out, "      ", meaning + ".");
  }
  std::vector<std::string> variables(model.variables.size());
  std::ranges::transform(model.variables, variables.begin(), &Variable::name);
  write_paragraph(out << '\n', "Variables: ", join(variables, ", "));
  write_parameters(out, model, false);
  write_parameters(out, model, true);
}

void write_values(std::ostream& out, const Model& model, const Events& events,
                  const ModelValues& values) {
  for (std::size_t event = 0; event < values.size(); ++event) {
    out << fmt::format("{}Event {}{}: intensity {:.9g}\n", event == 0 ? "" : "\n", event + 1,
                       events.lines.empty() ? "" : fmt::format(", on line {}", events.lines[event]),
                       values.intensity()[event]);
    Table table({"without coupling", "helicity", " real", " imaginary"});
    for (std::size_t index = 0; index < model.amplitudes.size(); ++index) {
      for (std::size_t helicity = 0; helicity < model.helicities.size(); ++helicity) {
        const std::complex<double> value = values.amplitude(index, event, helicity);
        table.add({model.amplitudes[index].name, model.helicities[helicity],
                   fmt::format("{: .9g}", value.real()), fmt::format("{: .9g}", value.imag())});
      }
    }
    table.write(out, "  ");
  }
}

void write_fractions(std::ostream& out, const Model& model, const Fractions& fractions) {
  const std::optional<FractionErrors>& of_fit = fractions.statistical_errors;
  out << fmt::format(
      "{}, over all of phase space\nThe errors are those of the {}, on {} points.\n\n",
      to_string(model.decay),
      of_fit ? "fit. Beside them are those of the integration" : "integration", fractions.points);
  const auto row = [&](const std::string& name, const Estimate& fraction, double error_of_fit) {
    if (!of_fit) return std::vector<std::string>{name, per_cent_with_error(fraction), ""};
    return std::vector{name,
                       std::isnan(error_of_fit)
                           ? per_cent(fraction.value, 3) + ", with no error"
                           : per_cent_with_error({fraction.value, error_of_fit}),
                       fmt::format("{:.3f}", 100 * fraction.error)};
  };
  const char* const heading = of_fit ? "in %, with the error of the fit" : "fraction in %";
  Table table({"amplitude", heading, "integration", "given"});
  for (std::size_t j = 0; j < model.amplitudes.size(); ++j) {
    std::vector<std::string> cells =
        row(model.amplitudes[j].name, fractions.amplitudes[j], of_fit ? of_fit->amplitudes[j] : 0);
    if (!model.given_fractions.empty())
      cells.push_back(fmt::format("{:g}", 100 * model.given_fractions[j]));
    table.add(std::move(cells));
  }
  const Estimate& sum = fractions.sum_of_amplitudes;
  const double error_of_sum = of_fit ? of_fit->sum_of_amplitudes : 0;
  table.add(row("(their sum)", sum, error_of_sum));
  table.add(row("(interference)", {1 - sum.value, sum.error}, error_of_sum));
  table.write(out);

  if (const std::optional<Estimate>& given = fractions.given_sum) {
    out << '\n';
    write_paragraph(
        out, "",
        fmt::format("The given fractions and the interference that they imply add up to "
                    "({:.3f} +- {:.3f}) %. All are rescaled by {:.4f}, to add up to 100 %.",
                    100 * given->value, 100 * given->error, 1 / given->value));
  }
  Table groups({"group", heading, "integration"});
  for (std::size_t g = 0; g < model.groups.size(); ++g)
    groups.add(row(model.groups[g].name, fractions.groups[g], of_fit ? of_fit->groups[g] : 0));
  if (!groups.empty()) groups.write(out << '\n');
  write_interference(out, model, fractions);
}

void write_observables(std::ostream& out, const Model& model, const Observables& observables,
                       const std::optional<Observables>& of_fit) {
  const auto& [mass, q2] = observables.window;
  out << fmt::format(
      "{}, for mass from {:.6g} to {:.6g} GeV and q2 from {:.6g} to {:.6g} GeV^2\n"
      "The errors are those of the {}.\n",
      to_string(model.decay), mass.low, mass.high, q2.low, q2.high,
      of_fit ? "fit. Beside them are those of the integration" : "integration");
  const auto write = [&](const char* title, std::vector<Observable> Observables::* list) {
    Table table({title, " value", "error", of_fit ? "integration" : "error", "meaning"});
    for (std::size_t i = 0; i < (observables.*list).size(); ++i) {
      const auto& [name, meaning, estimate] = (observables.*list)[i];
      const bool is_tiny = std::abs(estimate.value) < 1e-3 && estimate.error < 1e-7;
      table.add({name,
                 is_tiny ? fmt::format("{: .5e}", estimate.value)
                         : fmt::format("{: .6f}", estimate.value),
                 of_fit ? fmt::format("{:#.2g}", ((*of_fit).*list)[i].estimate.error) : "",
                 fmt::format("{:.0e}", estimate.error), meaning});
    }
    if (!table.empty()) table.write(out << '\n');
  };
  write("rate", &Observables::rates);
  write("fraction", &Observables::fractions);
  write("polarisation", &Observables::polarisations);
  write("angular mean", &Observables::angular);
}

void write_spectrum(std::ostream& out, const Model& model, const Spectrum& spectrum) {
  const Variable& variable = spectrum.variable;
  out << fmt::format(
      "{}: the share of the rate in each bin of {}{}, in %\n"
      "The error is that of the integration. Each amplitude is given alone.\n\n",
      to_string(model.decay), variable.name,
      variable.unit.empty() ? "" : " (" + variable.unit + ")");
  std::vector<std::string> heads{" from", " to", "  total"};
  for (const Amplitude& amplitude : model.amplitudes)
    heads.push_back(fmt::format("{:>7}", amplitude.name));
  Table table(heads);
  const std::vector<double> edges = spectrum.edges();
  for (std::size_t bin = 0; bin < spectrum.total.size(); ++bin) {
    std::vector<std::string> row{fmt::format("{: .5f}", edges[bin]),
                                 fmt::format("{: .5f}", edges[bin + 1]),
                                 per_cent_with_error(spectrum.total[bin])};
    for (const std::vector<Estimate>& alone : spectrum.amplitudes)
      row.push_back(per_cent(alone[bin].value, 3));
    table.add(row);
  }
  table.write(out);
}

void write_variables(std::ostream& out, const Model& model, const Events& events,
                     const Columns& values) {
  std::vector<std::string> cells(model.variables.size());
  std::ranges::transform(model.variables, cells.begin(), &Variable::name);
  if (!events.weights.empty()) cells.emplace_back("weight");
  out << join(cells, ",") << '\n';
  for (std::size_t row = 0; row < values.size(); ++row) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i] = fmt::format("{}", i < values.width() ? values[i][row] : events.weights[row]);
    }
    out << join(cells, ",") << '\n';
  }
}

void write_generation(std::ostream& out, const GenerationOptions& options,
                      const Generated& generated, const std::string& file) {
  out << fmt::format("Wrote {} {}events of {} to {}, with seed {}", generated.events.size(),
                     options.weighted ? "weighted " : "",
                     options.flat ? "phase space" : "the model", one_line(file), options.seed)
      << (options.weighted ? ".\n" : fmt::format(", from {} trials.\n", generated.trials));
}

}  // namespace recharm
