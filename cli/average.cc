#include "lib/fit/average.h"

#include <algorithm>

#include <fmt/core.h>

#include "cli/requested.h"
#include "lib/io/text.h"
#include "lib/report/average_text.h"
#include "lib/report/json.h"

namespace recharm::cli {
namespace {

int run(const Ledger& ledger, const Request& request, std::ostream& out) {
  std::vector<Quantity> items;
  std::vector<std::string> names;
  Scale scale;
  for (const std::string& item : request.names) {
    const std::string place = fmt::format("item {}", items.size() + 1);
    at({place}, [&] {
      const PrintedNumber number = printed_number(ledger, item);
      if (number.relation != Relation::equal) throw InputError("a limit cannot be averaged");
      if (number.errors.empty()) {
        throw InputError(
            fmt::format("'{}' has no error; a number and its error go in one pair of "
                        "quotes, as '1.27 +- 0.06'",
                        item));
      }
      if (ledger.find(item) != nullptr && std::ranges::count(names, item) > 0) {
        throw InputError(item + " is given twice");
      }
      if (items.empty()) scale = number.scale;
      if (number.scale.unit.dimension != scale.unit.dimension) {
        throw InputError(fmt::format("it is {}, and item 1 is {}",
                                     in_words(number.scale.unit.dimension),
                                     in_words(scale.unit.dimension)));
      }
      items.push_back(number.quantity(place));
    });
    names.push_back(one_line(item));
  }
  const Average result = average(items);
  if (request.json) {
    write_json(out, result, names);
  } else {
    write_average(out, result, names, scale);
  }
  return exit_done;
}

}  // namespace

Command average_command(Options& options) {
  options.texts({"ITEM", "An ID, or a number in quotes: '1.27 +- 0.06'"}, options.request().names);
  return run;
}

}  // namespace recharm::cli
