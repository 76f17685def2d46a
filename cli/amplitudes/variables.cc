#include "cli/base/event_options.h"
#include "cli/base/requested.h"
#include "lib/amplitudes/model/cuts.h"
#include "lib/amplitudes/reports/model_json.h"
#include "lib/amplitudes/reports/model_text.h"

namespace recharm::cli {
namespace {

int run_variables(const Ledger& ledger, const Request& request, const EventsRequest& given,
                  std::ostream& out) {
  const Model model =
      with_warnings(build_model(requested_file(ledger, request, FailedFit::allowed)), request);
  const Events events = within_cuts(model, read_events(given.path, model.decay, given.options),
                                    requested_cuts(model, request));
  const Columns values = variables_at(model, events);
  if (request.wants_json()) {
    write_json(out, model, values);
  } else {
    write_variables(out, model, events, values);
  }
  return exit_done;
}

}  // namespace

Command variables_command(Options& options) {
  auto& events = options.own<EventsRequest>();
  options.model();
  declare_events(options, events);
  options.window();
  return with_own(events, run_variables);
}

}  // namespace recharm::cli
