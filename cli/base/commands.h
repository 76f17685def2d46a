/// \file
/// The subcommands. Each declares its options, and returns what is to run once they are read.
#pragma once

#include "cli/base/outputs.h"
#include "cli/base/process.h"
#include "recharm/ledger.h"

namespace recharm::cli {

/// Returns the exit status, and throws InputError or NumericalError.
using Command = std::function<int(const std::vector<Paper>&, const Request&, std::ostream& out)>;

/// A command that needs the papers' numbers, which take a while to read.
inline Command on_ledger(std::function<int(const Ledger&, const Request&, std::ostream&)> command) {
  return
      [run = std::move(command)](const std::vector<Paper>& papers, const Request& request,
                                 std::ostream& out) { return run(Ledger(papers), request, out); };
}

Command angular_fit_command(Options& options);
Command average_command(Options& options);
Command check_command(Options& options);
Command cite_command(Options& options);
Command combine_command(Options& options);
Command double_tag_command(Options& options);
Command evaluate_command(Options& options);
Command explain_command(Options& options);
Command export_command(Options& options);
Command fit_command(Options& options);
Command fractions_command(Options& options);
Command generate_command(Options& options);
Command import_command(Options& options);
Command limit_command(Options& options);
Command list_command(Options& options);
Command merge_command(Options& options);
Command model_command(Options& options);
Command new_command(Options& options);
Command observables_command(Options& options);
Command reproduce_command(Options& options);
Command scan_command(Options& options);
Command significance_command(Options& options);
Command spectrum_command(Options& options);
Command systematics_command(Options& options);
Command toys_command(Options& options);
Command variables_command(Options& options);
Command yield_command(Options& options);

}  // namespace recharm::cli
