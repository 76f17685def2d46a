#include "cli/base/outputs.h"
#include "cli/base/requested.h"
#include "lib/amplitudes/files/writer.h"
#include "lib/amplitudes/reports/model_json.h"
#include "lib/amplitudes/reports/model_text.h"
#include "lib/verdicts/reports/json.h"

namespace recharm::cli {
namespace {

struct ModelArguments {
  std::string output;
};

int run_model(const Ledger& ledger, const Request& request, const ModelArguments& own,
              std::ostream& out) {
  const ModelFile file = requested_file(ledger, request, FailedFit::allowed);
  if (!own.output.empty()) {
    leave_room_for_json(own.output, request);
    check_main_output(own.output, {request.model});
    with_warnings(build_model(file), request);
    write_main_output(own.output, out, [&](std::ostream& to) { write_model_file(to, file); });
    if (request.wants_json()) write_files_json(out, {own.output});
    return exit_done;
  }
  const Model model = with_warnings(load_model(file), request);
  show(out, request, write_model, model);
  return exit_done;
}

}  // namespace

Command model_command(Options& options) {
  auto& own = options.own<ModelArguments>();
  options.model();
  options.text(
      {"-o,--output", "Write the model to this file instead, with its entries as numbers", "FILE"},
      own.output);
  return with_own(own, run_model);
}

}  // namespace recharm::cli
