#include "cli/base/commands.h"
#include "cli/base/event_options.h"
#include "recharm/angular.h"

namespace recharm::cli {

Command angular_fit_command(Options& options) {
  auto& own = options.own<AngularFitOptions>();
  auto& asymmetry = options.own<std::optional<std::string>>();
  options.read_each({"FILE", "A table of bins or of events, for each mode", "", true},
                    [&own](const std::string& path) { own.tables.emplace_back(path); });
  options.whole({"--bins", "For events: bins along each cosine; 10 by default"}, {2, 200},
                own.bins);
  options.text({"--radiative-asymmetry",
                "A_ud of B -> K1 gamma, for lambda_gamma: an ID, or a number in quotes", "NUMBER"},
               asymmetry);
  options.read(
      {"--method", "What is minimised: the Poisson likelihood by default, or Pearson's chi-square",
       "likelihood|pearson"},
      [&own](const std::string& text) {
        own.method =
            static_cast<AngularMethod>(place_among("method", text, angular_method_names()));
      });
  declare_renames(options, own.rename);
  declare_weight(options, own.weight);
  declare_cut(options, own.cut);
  options.table_formats();
  return on_ledger(
      [&own, &asymmetry](const Ledger& ledger, const Request& request, std::ostream& out) {
        if (asymmetry) {
          own.radiative_asymmetry =
              at({"--radiative-asymmetry"}, [&] { return printed_number(ledger, *asymmetry); });
        }
        const AngularResult result = angular_fit(own);
        print(out, request, result);
        return result.fit.problems.empty() ? exit_done : exit_failed;
      });
}

}  // namespace recharm::cli
