#include "cli/requested.h"
#include "lib/model_file/writer.h"
#include "lib/report/model_json.h"
#include "lib/report/model_text.h"

namespace recharm::cli {
namespace {

struct ModelArguments {
  std::string output;
};

int run_model(const Ledger& ledger, const Request& request, const ModelArguments& own,
              std::ostream& out) {
  const ModelFile file = requested_file(ledger, request);
  if (!own.output.empty()) {
    if (request.wants_json())
      throw InputError("--output writes a model file, which has no JSON form");
    with_warnings(build_model(file), request);
    write_output(own.output, {request.model}, out,
                 [&](std::ostream& to) { write_model_file(to, file); });
    return exit_done;
  }
  const Model model = with_warnings(load_model(file), request);
  if (request.wants_json()) {
    write_json(out, model);
  } else {
    write_model(out, model);
  }
  return exit_done;
}

}  // namespace

Command model_command(Options& options) {
  ModelArguments& own = options.own<ModelArguments>();
  options.model();
  options.text(
      {"-o,--output", "Write the model to this file instead, with its entries as numbers", "FILE"},
      own.output);
  return with_own(own, run_model);
}

}  // namespace recharm::cli
