/// \file
/// What several subcommands take from a request.
#pragma once

#include "cli/commands.h"
#include "lib/model/averages.h"
#include "lib/model_file/load.h"

namespace recharm::cli {

/// The ledger with each `--set` applied.
Ledger requested_ledger(const Ledger& ledger, const Request& request);

/// The file that MODEL names, with each `--set` applied to the entries that it takes.
ModelFile requested_file(const Ledger& ledger, const Request& request);

/// The window of `--mass` and `--q2`; none if neither is given.
std::vector<Cut> requested_cuts(const Model& model, const Request& request);

IntegrationOptions requested_integration(const Request& request);

/// Passes on the warnings of a model, and marks a what-if.
Model with_warnings(Model model, const Request& request);

/// \throws InputError for a model that has a decay and no amplitude
void require_amplitudes(const ModelFile& file, const Request& request);

/// Writes the file of `--output`, or to `out` if that is `-`.
/// \throws InputError if it is the model file
void write_output(const Request& request, std::ostream& out,
                  const std::function<void(std::ostream&)>& write);

}  // namespace recharm::cli
