#include "lib/verdicts/commands/written_files.h"

#include <filesystem>

#include <fmt/core.h>

#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/verdicts/reports/hepdata.h"

namespace recharm {

WrittenFiles export_hepdata(const Ledger& papers, const ExportOptions& options) {
  WrittenFiles written{{papers, options.selection}};
  write_new_folder(options.hepdata, [&] {
    const Reproduction reproduction = written.judge(*written.ledger);
    if (reproduction.entries.empty()) throw InputError("the selection has no entries to export");
    NamedTexts files = hepdata_files(*written.ledger, reproduction);
    for (const auto& file : files)
      written.files.push_back(std::filesystem::path(options.hepdata) / file.first);
    return files;
  });
  const std::size_t tables = written.files.size() - 1;
  written.summary = fmt::format("Wrote submission.yaml and {} {} to {}", tables,
                                tables == 1 ? "table" : "tables", options.hepdata);
  return written;
}

WrittenFiles new_manuscript(const Ledger& papers, const NewOptions& options) {
  write_new_file(options.file,
                 starter_manuscript(papers, std::filesystem::path(options.file).stem().string()));
  return {{papers, {}}, {options.file},
          "Wrote " + options.file + ". Put in the manuscript's numbers, and run 'recharm check' on it."};
}

Document report(const WrittenFiles& written) {
  Document document;
  document.paragraph({one_line(written.summary)});
  return document;
}

}  // namespace recharm
