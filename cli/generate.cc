#include "cli/requested.h"
#include "lib/kinematics/event_file.h"
#include "lib/report/model_json.h"
#include "lib/report/model_text.h"

namespace recharm::cli {

int run_generate(const Ledger& ledger, const Request& request, std::ostream& out) {
  const bool events_take_output = request.output == "-" || request.output == "/dev/stdout";
  if (events_take_output && request.json) {
    throw InputError("the events and the JSON cannot both go to standard output");
  }
  const ModelFile file = requested_file(ledger, request);
  if (!request.flat) require_amplitudes(file, request);
  const Model model = with_warnings(request.flat ? build_model(file) : load_model(file), request);
  const GenerationOptions options{request.count.value_or(0), request.seed, request.flat,
                                  request.weighted};
  Generated generated;
  // Inside, so that a file that cannot be written is refused before the work.
  write_output(request, out, [&](std::ostream& to) {
    generated = at({request.model}, [&] { return generate(model, options); });
    write_events(to, generated.events);
  });
  if (request.json) {
    write_json(out, model, options, generated, request.output);
  } else if (!events_take_output) {
    write_generation(out, options, generated, request.output);
  }
  return exit_done;
}

}  // namespace recharm::cli
