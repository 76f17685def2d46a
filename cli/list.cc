#include "cli/commands.h"
#include "lib/report/json.h"
#include "lib/report/listing.h"

namespace recharm::cli {

int run_list(const Ledger& ledger, const Request& request, std::ostream& out) {
  const Selection selection = select(ledger, request.names);
  const Listing listing = request.particles  ? list_particles()
                          : request.results  ? list_results(ledger, selection)
                          : request.findings ? list_findings(selection)
                                             : list_entries(selection);
  if (request.json) {
    write_json(out, listing);
  } else {
    write_listing(out, listing);
  }
  return exit_done;
}

}  // namespace recharm::cli
