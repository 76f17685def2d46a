#include <algorithm>
#include <filesystem>

#include "cli/base/commands.h"
#include "cli/base/outputs.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/verdicts/formulas/manuscript.h"
#include "lib/verdicts/reports/json.h"

namespace recharm::cli {
namespace {

struct NewArguments {
  std::string path;
};

int run_new(const Ledger& ledger, const Request& request, const NewArguments& own,
            std::ostream& out) {
  leave_room_for_json(own.path, request);
  std::string name = own.path == "-" ? "draft" : std::filesystem::path(own.path).stem().string();
  if (std::ranges::count(ledger.files(), name, &ReferenceFile::paper) > 0) name.insert(0, "draft_");
  if (own.path == "-") {
    out << starter_manuscript(name);
    return exit_done;
  }
  write_new_file(own.path, starter_manuscript(name));
  if (request.wants_json()) {
    write_files_json(out, {own.path});
  } else {
    out << "Wrote " << one_line(own.path)
        << ". Put in the manuscript's numbers, and run 'recharm check' on it.\n";
  }
  return exit_done;
}

}  // namespace

Command new_command(Options& options) {
  auto& own = options.own<NewArguments>();
  options.text(
      {.names = "FILE", .help = "It must not exist yet. - is standard output", .required = true},
      own.path);
  return with_own(own, run_new);
}

}  // namespace recharm::cli
