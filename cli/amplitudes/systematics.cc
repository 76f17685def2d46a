#include <algorithm>

#include "cli/amplitudes/fit_options.h"
#include "lib/amplitudes/reports/fit_json.h"
#include "lib/amplitudes/studies/variations_file.h"
#include "lib/base/io/text.h"

namespace recharm::cli {
namespace {

struct SystematicsArguments {
  FitRequest fit;
  std::string variations;
  ShiftUnit unit = ShiftUnit::absolute;
};

int run_systematics(const Ledger& ledger, const Request& request, const SystematicsArguments& own,
                    std::ostream& out) {
  require_data(own.fit);
  std::vector<std::string> inputs = own.fit.files();
  inputs.push_back(own.variations);
  request.team.call_helpers(inputs);
  const std::vector<Variation> variations = read_variations(own.variations, catalogue_of(ledger));
  const Systematics table =
      systematics(requested_sources(ledger, request, own.fit), variations,
                  {request.points, request.seed}, requested_starts(request, own.fit));
  std::ranges::for_each(table.warnings, request.warn);
  std::ranges::for_each(table.problems, request.warn, &Problem::message);
  for (const SystematicRow& row : table.rows) {
    for (const auto* messages : {&row.failures, &row.warnings}) {
      for (const std::string& message : *messages)
        request.warn("in the variation '" + row.name + "', " + message);
    }
  }
  if (request.wants_json()) {
    write_json(out, table, request.is_what_if());
  } else {
    write_systematics(out, table, own.unit, request.format);
  }
  return table.has_failed() ? exit_failed : exit_done;
}

}  // namespace

Command systematics_command(Options& options) {
  auto& own = options.own<SystematicsArguments>();
  options.text({"--variations", "What to change for each fit", "FILE", true}, own.variations);
  options.read({"--unit", "The unit of the table's shifts; the first is the default",
                "absolute|percent|stat"},
               [&own](const std::string& text) {
                 own.unit = static_cast<ShiftUnit>(
                     place_among("unit", text, {"absolute", "percent", "stat"}));
               });
  options.table_formats();
  declare_data(options, own.fit);
  own.fit.has_later_files = true;
  declare_models(options, own.fit);
  return with_own(own, run_systematics);
}

}  // namespace recharm::cli
