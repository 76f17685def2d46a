#include "cli/commands.h"
#include "lib/report/json.h"
#include "lib/report/listing.h"

namespace recharm::cli {
namespace {

struct Own {
  bool results = false;
  bool findings = false;
  bool particles = false;
};

int run(const Ledger& ledger, const Request& request, const Own& own, std::ostream& out) {
  const Selection selection = select(ledger, request.names);
  const Listing listing = own.particles  ? list_particles()
                          : own.results  ? list_results(ledger, selection)
                          : own.findings ? list_findings(selection)
                                         : list_entries(selection);
  if (request.json) {
    write_json(out, listing);
  } else {
    write_listing(out, listing);
  }
  return exit_done;
}

}  // namespace

Command list_command(Options& options) {
  Own& own = options.own<Own>();
  options.selection();
  options.flag({"--results", "List the Bazel targets of the results instead"}, own.results);
  options.flag({"--findings", "List the findings instead"}, own.findings);
  options.flag({"--particles", "List the built-in particle table instead"}, own.particles);
  options.exclude("--results", {"--findings"});
  options.exclude("--particles", {"--results", "--findings", "SELECTION"});
  return with_own(own, run);
}

}  // namespace recharm::cli
