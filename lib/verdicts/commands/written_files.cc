#include "lib/verdicts/commands/written_files.h"

#include <filesystem>

#include "lib/base/io/file.h"
#include "lib/base/io/text.h"

namespace recharm {

WrittenFiles new_manuscript(const Ledger& papers, const NewOptions& options) {
  write_new_file(options.file,
                 starter_manuscript(papers, std::filesystem::path(options.file).stem().string()));
  return {{papers, {}},
          {options.file},
          "Wrote " + options.file +
              ". Put in the manuscript's numbers, and run 'recharm check' on it."};
}

Document report(const WrittenFiles& written) {
  Document document;
  document.paragraph({one_line(written.summary)});
  return document;
}

}  // namespace recharm
