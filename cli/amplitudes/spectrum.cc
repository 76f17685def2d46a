#include "cli/base/outputs.h"
#include "cli/base/requested.h"
#include "lib/amplitudes/reports/model_json.h"
#include "lib/amplitudes/reports/model_text.h"
#include "lib/amplitudes/semileptonic/window_cuts.h"

namespace recharm::cli {
namespace {

struct SpectrumArguments {
  std::string variable;
  std::size_t bins = 20;
};

int run_spectrum(const Ledger& ledger, const Request& request, const SpectrumArguments& own,
                 std::ostream& out) {
  const ModelFile file = requested_file(ledger, request);
  require_amplitudes(file, request);
  const Model model = with_warnings(load_model(file), request);
  std::vector<Cut> cuts = requested_cuts(model, request);
  const Spectrum made = at({request.model}, [&] {
    if (!cuts.empty()) cuts.push_back(implied_cut(model, request.window, own.variable));
    return spectrum(model, own.variable, own.bins, cuts, requested_integration(request));
  });
  show(out, request, write_spectrum, model, made);
  return exit_done;
}

}  // namespace

Command spectrum_command(Options& options) {
  auto& own = options.own<SpectrumArguments>();
  options.model();
  options.text({.names = "VARIABLE", .help = "As m12, mass, q2 or cos_theta_l", .required = true},
               own.variable);
  options.whole({"--bins", "How many bins; 20 by default"}, {1, 1e4}, own.bins);
  options.window();
  options.points();
  return with_own(own, run_spectrum);
}

}  // namespace recharm::cli
