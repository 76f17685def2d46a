/// \file
/// What several subcommands take from a request.
#pragma once

#include <cstdint>

#include "cli/base/commands.h"
#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/model/averages.h"
#include "lib/papers/catalogue.h"

namespace recharm::cli {

/// Whether a command can take the file of a fit that left no usable values.
enum class FailedFit : std::uint8_t { refused, allowed };

/// The file that MODEL names, with each `--set` applied to the entries that it takes.
ModelFile requested_file(const Ledger& ledger, const Request& request,
                         FailedFit failed = FailedFit::refused);

/// Passes on the warnings of a model, and marks a what-if.
Model with_warnings(Model model, const Request& request);

/// \throws InputError for a model that has a decay and no amplitude
void require_amplitudes(const ModelFile& file, const Request& request);

}  // namespace recharm::cli
