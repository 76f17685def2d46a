#include "cli/requested.h"
#include "lib/report/model_json.h"
#include "lib/report/model_text.h"

namespace recharm::cli {
namespace {

int run(const Ledger& ledger, const Request& request, std::ostream& out) {
  const ModelFile file = requested_file(ledger, request);
  require_amplitudes(file, request);
  const Model model = with_warnings(build_model(file), request);
  const IntegrationOptions options = requested_integration(request);
  const Fractions fractions =
      at({request.model}, [&] { return fit_fractions(model, Integrals(model, options)); });
  if (request.json) {
    write_json(out, model, fractions);
  } else {
    write_fractions(out, model, fractions);
  }
  return exit_done;
}

}  // namespace

Command fractions_command(Options& options) {
  options.model();
  options.points();
  return run;
}

}  // namespace recharm::cli
