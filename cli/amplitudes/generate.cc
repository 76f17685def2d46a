#include "cli/base/outputs.h"
#include "cli/base/requested.h"
#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/reports/model_json.h"
#include "lib/amplitudes/reports/model_text.h"

namespace recharm::cli {
namespace {

struct GenerateArguments {
  std::uint64_t events = 0;
  std::string output;
  bool flat = false;
  bool weighted = false;
};

int run_generate(const Ledger& ledger, const Request& request, const GenerateArguments& own,
                 std::ostream& out) {
  leave_room_for_json(own.output, request);
  check_main_output(own.output, {request.model});
  const ModelFile file = requested_file(ledger, request);
  if (!own.flat) require_amplitudes(file, request);
  const Model model = with_warnings(own.flat ? build_model(file) : load_model(file), request);
  const GenerationOptions options{own.events, request.seed, own.flat, own.weighted};
  const Generated generated = at({request.model}, [&] { return generate(model, options); });
  write_main_output(own.output, out, [&](std::ostream& to) { write_events(to, generated.events); });
  if (request.wants_json()) {
    write_json(out, model, options, generated, own.output);
  } else if (!is_standard_output(own.output)) {
    write_generation(out, options, generated, own.output);
  }
  return exit_done;
}

}  // namespace

Command generate_command(Options& options) {
  auto& own = options.own<GenerateArguments>();
  options.model();
  options.whole({.names = "-n,--events",
                 .help = "How many events; 1e5 may stand for 100000",
                 .required = true},
                {1, 1e8}, own.events);
  options.text({"-o,--output", "The event file, or - for standard output", "FILE", true},
               own.output);
  options.flag({"--flat", "Phase space alone, in place of the model's rate"}, own.flat);
  options.flag({"--weighted", "Keep every trial, with a weight. The trials follow the resonances"},
               own.weighted);
  options.seed();
  return with_own(own, run_generate);
}

}  // namespace recharm::cli
