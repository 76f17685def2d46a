#include "cli/base/requested.h"

#include <cmath>
#include <set>

#include "lib/verdicts/ledger/evaluation.h"

namespace recharm::cli {

ModelFile requested_file(const Ledger& ledger, const Request& request, FailedFit failed) {
  ModelFile file = open_model_file(request.model, catalogue_of(ledger, request.assignments));
  if (failed == FailedFit::refused) refuse_failed_fit(file);
  return file;
}

Model with_warnings(Model model, const Request& request) {
  for (const std::string& warning : model.warnings) request.warn(warning);
  model.is_what_if = request.is_what_if();
  return model;
}

void require_amplitudes(const ModelFile& file, const Request& request) {
  if (!file.definition.amplitudes.empty()) return;
  throw InputError({request.model},
                   "the model has no 'amplitudes'; only generate --flat needs none");
}

}  // namespace recharm::cli
