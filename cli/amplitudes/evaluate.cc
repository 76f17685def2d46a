#include "cli/base/event_options.h"
#include "cli/base/requested.h"
#include "lib/amplitudes/reports/model_json.h"
#include "lib/amplitudes/reports/model_text.h"

namespace recharm::cli {
namespace {

int run_evaluate(const Ledger& ledger, const Request& request, const EventsRequest& given,
                 std::ostream& out) {
  const ModelFile file = requested_file(ledger, request, FailedFit::allowed);
  require_amplitudes(file, request);
  const Model model = with_warnings(load_model(file), request);
  const Events events = read_events(given.path, model.decay, given.options);
  const ModelValues values(model, events);
  if (request.wants_json()) {
    write_json(out, model, values);
  } else {
    write_values(out, model, events, values);
  }
  return exit_done;
}

}  // namespace

Command evaluate_command(Options& options) {
  auto& events = options.own<EventsRequest>();
  options.model();
  declare_events(options, events);
  return with_own(events, run_evaluate);
}

}  // namespace recharm::cli
