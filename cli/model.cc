#include "cli/requested.h"
#include "lib/model_file/writer.h"
#include "lib/report/model_json.h"
#include "lib/report/model_text.h"

namespace recharm::cli {

int run_model(const Ledger& ledger, const Request& request, std::ostream& out) {
  const ModelFile file = requested_file(ledger, request);
  if (!request.output.empty()) {
    if (request.json) throw InputError("--output writes a model file, which has no JSON form");
    with_warnings(build_model(file), request);
    write_output(request, out, [&](std::ostream& to) { write_model_file(to, file); });
    return exit_done;
  }
  const Model model = with_warnings(load_model(file), request);
  if (request.json) {
    write_json(out, model);
  } else {
    write_model(out, model);
  }
  return exit_done;
}

}  // namespace recharm::cli
