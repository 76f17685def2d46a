#include "cli/verdicts/selected.h"
#include "lib/verdicts/reports/json.h"
#include "lib/verdicts/reports/listing.h"

namespace recharm::cli {
namespace {

struct ListArguments {
  bool results = false;
  bool findings = false;
  bool particles = false;
  std::string words;
};

int run_list(const Ledger& papers, const Request& request, const ListArguments& own,
             std::ostream& out) {
  const Selected selected = read_selection(papers, request, request.names);
  const Ledger& ledger = selected.ledger;
  const Selection selection = containing(ledger, select(ledger, selected.names), own.words);
  const Listing listing = own.particles  ? list_particles()
                          : own.results  ? list_results(ledger, selection)
                          : own.findings ? list_findings(selection)
                                         : list_entries(selection);
  if (!request.wants_json()) {
    write_listing(out, listing, request.format);
  } else if (own.particles) {
    write_particles_json(out);
  } else if (own.results || own.findings) {
    write_json(out, listing);
  } else {
    write_entries_json(out, selection);
  }
  return exit_done;
}

}  // namespace

Command list_command(Options& options) {
  auto& own = options.own<ListArguments>();
  options.selection();
  options.flag({"--results", "List the Bazel targets of the results instead"}, own.results);
  options.flag({"--findings", "List the findings instead"}, own.findings);
  options.flag({"--particles", "List the built-in particle table instead"}, own.particles);
  options.text(
      {"--find", "Only what has all these words in its ID, its meaning or its paper's title",
       "WORDS"},
      own.words);
  options.table_formats();
  options.exclude("--results", {"--findings"});
  options.exclude("--particles", {"--results", "--findings", "--find", "SELECTION"});
  return with_own(own, run_list);
}

}  // namespace recharm::cli
