#include "cli/base/outputs.h"
#include "cli/base/requested.h"
#include "lib/amplitudes/likelihood/stored_fit.h"
#include "lib/amplitudes/reports/model_json.h"
#include "lib/amplitudes/reports/model_text.h"

namespace recharm::cli {
namespace {

int run_observables(const Ledger& ledger, const Request& request, std::ostream& out) {
  const ModelFile file = requested_file(ledger, request);
  SemileptonicModel model = load_semileptonic_model(file);
  const IntegrationOptions options = requested_integration(request);
  const Observables all =
      at({request.model}, [&] { return observables(model, request.window, options); });
  const std::optional<Observables> of_fit = with_statistical_errors(file, model, all, options);
  model.model = with_warnings(std::move(model.model), request);
  if (all.angular.empty())
    request.warn("too few points fall into this window for its angular means; -n gives more");
  show(out, request, write_observables, model.model, all, of_fit);
  return exit_done;
}

}  // namespace

Command observables_command(Options& options) {
  options.model();
  options.window();
  options.points();
  return run_observables;
}

}  // namespace recharm::cli
