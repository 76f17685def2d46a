#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "cli/base/outputs.h"
#include "cli/verdicts/selected.h"
#include "lib/base/io/text.h"
#include "lib/verdicts/reports/json.h"
#include "lib/verdicts/reports/scan_report.h"

namespace recharm::cli {
namespace {

struct ScanArguments {
  std::size_t steps = 21;
  std::optional<std::string> plot;
  std::string output = "-";
};

// A unit at either end holds for both. With none, the range is in the units of the JSON.
Interval range_of(const std::string& text, const Entry& input, const Field& field,
                  const Request& request) {
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos)
    throw InputError(fmt::format("expected LOW:HIGH, not '{}'", text));
  const std::string first = text.substr(0, colon);
  const std::string last = text.substr(colon + 1);
  const PrintedNumber low =
      parse_printed_number(first, {{0, parse_printed_number(last).scale.unit}});
  const PrintedNumber high = parse_printed_number(last, {{0, low.scale.unit}});
  const Unit& printed_unit = input.number.scale.unit;
  for (const PrintedNumber& end : {low, high}) {
    if (end.relation != Relation::equal || !end.errors.empty())
      throw InputError("each end of the range is one plain number");
    if (end.scale.unit.symbol.empty() || end.scale.unit.dimension == printed_unit.dimension)
      continue;
    throw InputError(fmt::format("the unit '{}' does not suit {}, which is {}",
                                 end.scale.unit.symbol, input.id,
                                 in_words(printed_unit.dimension)));
  }
  const Interval range{low.central.value, high.central.value};
  if (range.low >= range.high) throw InputError("a range goes from low to high");
  if (!field.label.empty() && range.low < 0) throw InputError("an error cannot be negative");

  const double printed = input.digits(field.label).value;
  const double unit_size = Scale{0, printed_unit}.size();
  const auto distance = [&](double value) {
    return std::abs(
        std::log(std::abs(value) / std::max(std::abs(range.low), std::abs(range.high))));
  };
  if (low.scale.unit.symbol.empty() && distance(printed / unit_size) < distance(printed) &&
      distance(printed) > std::numbers::ln10 && field.label.empty()) {
    request.warn(fmt::format("{0} is {1}, and {2} is printed as {3}; for that unit write '{0} {4}'",
                             text, in_words(printed_unit.dimension), input.id, input.printed,
                             printed_unit.symbol));
  }
  return range;
}

void write_scan(std::ostream& out, const Scan& result, const Request& request) {
  if (request.wants_json()) return write_json(out, result);
  if (request.format != Format::text && request.format != Format::csv)
    return scan_document(result).write(out, request.format);
  for (const Convention* convention : result.conventions)
    request.note("convention: " + convention->statement());
  write_scan_csv(out, result);
}

int run_scan(const Ledger& ledger, const Request& request, const ScanArguments& own,
             std::ostream& out) {
  std::vector<std::string> words;
  std::vector<std::string> files;
  for (const std::string& word : request.names)
    (is_reference_file(word) ? files : words).push_back(word);
  if (words.size() < 2)
    throw InputError("scan needs an ID and a range, as in: scan ID '30:60 deg'");
  files.insert(files.end(), words.begin() + 2, words.end());
  Selected selected = read_selection(ledger, request, files);
  const Field input = parse_field(selected.qualified(words[0]));
  const Entry& entry = selected.ledger.entry(input.entry);
  const Interval range = range_of(words[1], entry, input, request);
  if (selected.names.empty()) selected.names = {paper_of(input.entry)};
  check_main_output(own.output, selected.files);
  if (own.plot) check_plot(*own.plot, selected.files);
  if (own.plot) check_distinct({own.output, *own.plot});

  const Scan result = scan(selected.ledger, input, range, own.steps,
                           select(selected.ledger, selected.names).entries, request.progress);
  if (result.results.empty()) {
    throw InputError(fmt::format("no result in {} depends on the printed {}",
                                 join(selected.names, ", "), to_string(input)));
  }
  for (const std::string& name : selected.names) {
    const Entry* named = selected.ledger.find(name);
    if (named == nullptr || std::ranges::count(result.results, named, &ScannedResult::entry) > 0)
      continue;
    request.warn(fmt::format("{} does not depend on {}, and is left out", name, to_string(input)));
  }
  for (const std::string& failure : result.failures)
    request.warn("a step has no value: " + failure);
  if (own.plot) {
    if (result.results.size() > most_scan_panels) {
      request.warn(
          fmt::format("the plot shows the first {} of {} results; name those that it should show",
                      most_scan_panels, result.results.size()));
    }
    try_output(request, [&] { write_scan_plot(*own.plot, result); });
  }
  write_main_output(own.output, out,
                    [&](std::ostream& file) { write_scan(file, result, request); });
  return exit_done;
}

}  // namespace

Command scan_command(Options& options) {
  auto& own = options.own<ScanArguments>();
  options.texts(
      {.names = "WORDS",
       .help = "ID LOW:HIGH [SELECTION]: the input, its range such as '30:60 deg', and the "
               "results. These are those"
               " of the input's paper by default, and may be a reference file of your own",
       .required = true},
      options.request().names);
  options.whole({"--steps", "How many values the input takes; 21 by default"}, {2, 10001},
                own.steps);
  options.text(plot_option("the results"), own.plot);
  options.text({"-o,--output", "Write the table to this file, and not to standard output", "FILE"},
               own.output);
  options.threads();
  options.table_formats();
  return with_own(own, run_scan);
}

}  // namespace recharm::cli
