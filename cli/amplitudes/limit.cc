#include <algorithm>

#include "cli/amplitudes/fit_options.h"
#include "lib/amplitudes/files/numbers.h"
#include "lib/amplitudes/likelihood/settling.h"
#include "lib/amplitudes/reports/fit_json.h"
#include "lib/amplitudes/studies/worst_goodness.h"

namespace recharm::cli {
namespace {

struct LimitArguments {
  FitRequest fit;
  std::string component;
  double level = 0.9;
};

int run_limit(const Ledger& ledger, const Request& request, const LimitArguments& own,
              std::ostream& out) {
  require_data(own.fit);
  if (own.fit.starts > 1) request.team.call_helpers(own.fit.files());
  Likelihood likelihood = likelihood_of(requested_sources(ledger, request, own.fit), request);
  const Component component(likelihood, own.component);
  const Search search =
      settled_search(likelihood, likelihood.unknowns(), requested_starts(request, own.fit));
  const Judgement judgement = judge(likelihood, search);
  std::ranges::for_each(judgement.warnings, request.warn);
  for (const Problem& problem : judgement.minimum.problems) {
    if (problem.is_fatal()) throw NumericalError(problem.message);
    if (problem.trouble == Trouble::on_bound) request.warn(problem.message);
  }

  LimitReport report{own.component, own.level, {}, worst_goodness(judgement)};
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    if (component.amplitudes[i].empty()) continue;
    report.samples.push_back({to_string(likelihood.samples()[i].model.decay),
                              upper_limit(likelihood, component, i, search, own.level,
                                          {1U << 16U, request.seed}, request.progress)});
  }
  if (request.wants_json()) {
    write_json(out, report, request.is_what_if());
  } else {
    write_limit(out, report);
  }
  return exit_done;
}

}  // namespace

Command limit_command(Options& options) {
  auto& own = options.own<LimitArguments>();
  options.text({"--component", "An amplitude or a group", "NAME", true}, own.component);
  options.read({"--cl", "The confidence level; 0.9 by default", "LEVEL"},
               [&own](const std::string& text) {
                 own.level = parse_number_in(text, "").value();
                 require_confidence_level(own.level);
               });
  declare_data(options, own.fit);
  declare_models(options, own.fit);
  return with_own(own, run_limit);
}

}  // namespace recharm::cli
