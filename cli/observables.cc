#include "cli/outputs.h"
#include "cli/requested.h"
#include "lib/report/model_json.h"
#include "lib/report/model_text.h"

namespace recharm::cli {
namespace {

int run_observables(const Ledger& ledger, const Request& request, std::ostream& out) {
  SemileptonicModel model = load_semileptonic_model(requested_file(ledger, request));
  model.model = with_warnings(std::move(model.model), request);
  const Observables all = at({request.model}, [&] {
    return observables(model, request.window, requested_integration(request));
  });
  if (all.angular.empty())
    request.warn("too few points fall into this window for its angular means; -n gives more");
  show(out, request, write_observables, model.model, all);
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
