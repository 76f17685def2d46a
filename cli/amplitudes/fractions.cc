#include "cli/base/outputs.h"
#include "cli/base/requested.h"
#include "lib/amplitudes/likelihood/stored_fit.h"
#include "lib/amplitudes/reports/model_json.h"
#include "lib/amplitudes/reports/model_text.h"

namespace recharm::cli {
namespace {

int run_fractions(const Ledger& ledger, const Request& request, std::ostream& out) {
  const ModelFile file = requested_file(ledger, request);
  require_amplitudes(file, request);
  Model built = build_model(file);
  const IntegrationOptions options = requested_integration(request);
  const Integrals integrals = at({request.model}, [&] { return Integrals(built, options); });
  Fractions fractions = at({request.model}, [&] { return fit_fractions(built, integrals); });
  check_closure(built, integrals.overlaps(), built.warnings);
  fractions.statistical_errors = statistical_errors(file, built, {1U << 19U, request.seed});
  const Model model = with_warnings(std::move(built), request);
  show(out, request, write_fractions, model, fractions);
  return exit_done;
}

}  // namespace

Command fractions_command(Options& options) {
  options.model();
  options.points();
  return run_fractions;
}

}  // namespace recharm::cli
