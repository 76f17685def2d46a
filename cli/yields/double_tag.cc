#include <algorithm>

#include "cli/base/commands.h"
#include "cli/base/outputs.h"
#include "recharm/yield.h"

namespace recharm::cli {

Command double_tag_command(Options& options) {
  auto& own = options.own<DoubleTagOptions>();
  options.text({"FILE", "YAML with the tag modes, the double tags and the sub-decays", "", true},
               own.file);
  options.table_formats();
  return [&own](const Ledger& /*ledger*/, const Request& request, std::ostream& out) {
    const DoubleTagResult result = double_tag(own);
    std::ranges::for_each(result.warnings, request.warn);
    print(out, request, result);
    return exit_done;
  };
}

}  // namespace recharm::cli
