#include "lib/angular/angular_fit.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include <fmt/core.h>

#include "cli/base/commands.h"
#include "cli/base/event_options.h"
#include "cli/base/outputs.h"
#include "lib/angular/angular_fit_report.h"
#include "lib/angular/angular_table.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"

namespace recharm::cli {
namespace {

struct AngularFitArguments {
  std::optional<std::size_t> bins;
  std::optional<std::string> radiative_asymmetry;
  AngularMethod method = AngularMethod::likelihood;
  Renames renames;
  std::string weight;
};

Quantity read_asymmetry(const Ledger& ledger, const std::string& text) {
  const PrintedNumber number = printed_number(ledger, text);
  if (number.relation != Relation::equal) throw InputError("expected a value, not a limit");
  if (number.scale.unit.dimension != Dimension{}) {
    throw InputError("an asymmetry is a plain number, and this is " +
                     in_words(number.scale.unit.dimension));
  }
  if (std::abs(number.central.value) > 1) {
    throw InputError(fmt::format("{:g} is outside [-1, 1]", number.central.value));
  }
  return number.quantity("radiative asymmetry");
}

int run_angular_fit(const Ledger& ledger, const Request& request, const AngularFitArguments& own,
                    std::ostream& out) {
  AngularFitReport report;
  if (const std::optional<std::string>& text = own.radiative_asymmetry) {
    report.radiative_asymmetry =
        at({"--radiative-asymmetry"}, [&] { return read_asymmetry(ledger, *text); });
  }
  std::optional<AngularGrid> grid;
  if (own.bins) grid.emplace(*own.bins, *own.bins);

  std::vector<std::string> warnings;
  for (const std::string& path : request.names) {
    const std::string name = input_name(path);
    const auto is_same = [&](const std::string& other) {
      std::error_code missing;
      return other == path || std::filesystem::equivalent(other, path, missing);
    };
    if (std::ranges::count_if(request.names, is_same) > 1)
      throw InputError(name + " is given twice");
    AngularTable table = read_angular_table(path, grid, own.renames, own.weight);
    report.modes.push_back(std::move(table.mode));
    warnings.insert(warnings.end(), table.warnings.begin(), table.warnings.end());
  }
  report.fit = fit_angles(report.modes, own.method);

  // Only now, so that a refusal stays one line.
  std::ranges::for_each(warnings, request.warn);
  std::ranges::for_each(warnings_of(report), request.warn);
  show(out, request, write_angular_fit, report);
  return report.fit.problems.empty() ? exit_done : exit_failed;
}

}  // namespace

Command angular_fit_command(Options& options) {
  auto& own = options.own<AngularFitArguments>();
  options.texts(
      {.names = "FILE", .help = "A table of bins or of events, for each mode", .required = true},
      options.request().names);
  options.whole({"--bins", "For events: bins along each cosine; 10 by default"}, {2, 200},
                own.bins);
  options.text({"--radiative-asymmetry",
                "A_ud of B -> K1 gamma, for lambda_gamma: an ID, or a number in quotes", "NUMBER"},
               own.radiative_asymmetry);
  options.read(
      {"--method", "What is minimised: the Poisson likelihood by default, or Pearson's chi-square",
       "likelihood|pearson"},
      [&own](const std::string& text) {
        own.method =
            static_cast<AngularMethod>(place_among("method", text, angular_method_names()));
      });
  declare_renames(options, own.renames);
  declare_weight(options, own.weight);
  return with_own(own, run_angular_fit);
}

}  // namespace recharm::cli
