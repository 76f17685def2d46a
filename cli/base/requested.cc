#include "cli/base/requested.h"

#include <cmath>
#include <set>

#include "lib/verdicts/ledger/evaluation.h"

namespace recharm::cli {

Ledger requested_ledger(const Ledger& ledger, const Request& request) {
  Ledger changed = ledger;
  for (const std::string& assignment : request.assignments) {
    at({"--set " + assignment}, [&] {
      if (!request.model.empty() && assignment.find('/') > assignment.find('=')) {
        throw InputError(
            "--set moves a ledger entry, such as dp_to_k3pi/amplitudes.II.phase; a parameter is "
            "changed in the model file");
      }
      changed.set(assignment);
    });
  }
  return changed;
}

ModelFile requested_file(const Ledger& ledger, const Request& request, FailedFit failed) {
  const auto opened = [&](const Ledger& from) {
    ModelFile file = open_model_file(request.model, from);
    if (failed == FailedFit::allowed || !file.result || file.result->failure.empty()) return file;
    throw InputError(file.result->location,
                     "the fit that wrote this file failed: " + file.result->failure +
                         ". Repeat it, or delete the section 'result' to use these values anyway");
  };
  if (request.assignments.empty()) return opened(ledger);
  const Ledger changed = requested_ledger(ledger, request);
  ModelFile file = opened(changed);
  for (const std::string& id : std::set(file.entries)) {
    const Entry& entry = changed.entry(id);
    if (entry.kind == EntryKind::derived)
      file.entries.merge(Evaluation(changed).whole(entry).trace.entries);
  }
  for (const Field& field : changed.set_fields()) {
    request.warn(file.entries.contains(field.entry)
                     ? "this is a what-if: " + to_string(field) + " does not have its printed value"
                     : "the model does not use " + field.entry + ", so setting it changes nothing");
  }
  return file;
}

std::vector<Cut> requested_cuts(const Model& model, const Request& request) {
  const auto is_open = [](const Interval& range) {
    return std::isinf(range.low) && std::isinf(range.high);
  };
  if (is_open(request.window.mass) && is_open(request.window.q2)) return {};
  const Window window = at({request.model}, [&] { return physical_window(model, request.window); });
  return {{"mass", window.mass}, {"q2", window.q2}};
}

IntegrationOptions requested_integration(const Request& request) {
  return {request.points.value_or(IntegrationOptions().points), request.seed};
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
