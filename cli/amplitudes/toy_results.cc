#include "cli/amplitudes/toy_results.h"

#include <algorithm>

#include "cli/base/exit_status.h"
#include "lib/amplitudes/reports/fit_json.h"

namespace recharm::cli {

int report_toys(const ToyStudy& study, bool is_what_if, const Request& request, std::ostream& out) {
  std::ranges::for_each(study.warnings, request.warn);
  for (const Problem& problem : study.expected_problems)
    request.warn("even with no fluctuation, " + problem.message);
  if (request.wants_json()) {
    write_json(out, study, is_what_if);
  } else {
    write_toys(out, study);
  }
  // Single failures are what a study is there to count.
  const bool is_lost =
      study.toys.empty() ? !study.expected_problems.empty() : study.failed() == study.toys.size();
  return is_lost ? exit_failed : exit_done;
}

}  // namespace recharm::cli
