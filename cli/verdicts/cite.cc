#include <algorithm>

#include "cli/base/outputs.h"
#include "cli/verdicts/selected.h"
#include "lib/verdicts/reports/json.h"

namespace recharm::cli {
namespace {

int run_cite(const Ledger& ledger, const Request& request, std::ostream& out) {
  const Selected selected = read_selection(ledger, request, request.names);
  Reproduction reproduction = review_of(selected).reproduction;
  // An entry does not rest on the findings about it.
  std::erase_if(reproduction.findings, [&](const Examination& examination) {
    return !reproduction.entries.empty() && !selected.names_only_papers() &&
           std::ranges::count(selected.names, examination.finding->id) == 0 &&
           std::ranges::none_of(examination.exhibits, [&](const Exhibit& exhibit) {
             return std::ranges::count(selected.names, exhibit.evidence->calculation.target) > 0;
           });
  });
  const Citation citation = citation_of(selected.ledger, reproduction);
  show(out, request, write_bibtex, citation);
  return exit_done;
}

}  // namespace

Command cite_command(Options& options) {
  options.selection();
  options.threads();
  options.formats({Format::bibtex});
  return run_cite;
}

}  // namespace recharm::cli
