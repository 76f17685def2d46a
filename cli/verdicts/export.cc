#include <filesystem>

#include <fmt/core.h>

#include "cli/verdicts/selected.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/verdicts/reports/hepdata.h"
#include "lib/verdicts/reports/json.h"

namespace recharm::cli {
namespace {

struct ExportArguments {
  std::string folder;
};

int run_export(const Ledger& ledger, const Request& request, const ExportArguments& own,
               std::ostream& out) {
  const Selected selected = read_selection(ledger, request, request.names);
  NamedTexts files;
  write_new_folder(own.folder, [&] {
    const Review review = review_of(selected);
    if (review.reproduction.entries.empty())
      throw InputError("the selection has no entries to export");
    return files = hepdata_files(selected.ledger, review.reproduction);
  });
  std::vector<std::string> paths;
  paths.reserve(files.size());
  for (const auto& file : files) paths.push_back(std::filesystem::path(own.folder) / file.first);
  if (request.wants_json()) {
    write_files_json(out, paths);
  } else {
    out << fmt::format("Wrote submission.yaml and {} {} to {}\n", files.size() - 1,
                       files.size() == 2 ? "table" : "tables", one_line(own.folder));
  }
  return exit_done;
}

}  // namespace

Command export_command(Options& options) {
  auto& own = options.own<ExportArguments>();
  options.selection();
  options.text({"--hepdata", "A new or empty folder for the submission", "DIR", true}, own.folder);
  options.threads();
  return with_own(own, run_export);
}

}  // namespace recharm::cli
