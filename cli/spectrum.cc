#include "cli/requested.h"
#include "lib/report/model_json.h"
#include "lib/report/model_text.h"

namespace recharm::cli {

int run_spectrum(const Ledger& ledger, const Request& request, std::ostream& out) {
  const ModelFile file = requested_file(ledger, request);
  require_amplitudes(file, request);
  const Model model = with_warnings(load_model(file), request);
  const std::vector<Cut> cuts = requested_cuts(model, request);
  const Spectrum made = at({request.model}, [&] {
    return spectrum(model, request.variable, request.bins == 0 ? 20 : request.bins, cuts,
                    requested_integration(request));
  });
  if (request.json) {
    write_json(out, model, made);
  } else {
    write_spectrum(out, model, made);
  }
  return exit_done;
}

}  // namespace recharm::cli
