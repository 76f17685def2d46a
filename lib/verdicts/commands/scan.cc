#include "lib/verdicts/commands/scan.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/verdicts/ledger/consequences.h"

namespace recharm {
namespace {

Interval scanned_range(const std::string& text, Scan& scan) {
  const Entry& input = scan.ledger->entry(scan.input.entry);
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos) throw InputError(fmt::format("expected LOW:HIGH, not '{}'", text));
  const std::string last = text.substr(colon + 1);
  const PrintedNumber low =
      parse_printed_number(text.substr(0, colon), {{0, parse_printed_number(last).scale.unit}});
  const Interval range{input.replacement(low),
                       input.replacement(parse_printed_number(last, {{0, low.scale.unit}}))};
  if (range.low >= range.high) throw InputError("a range goes from low to high");
  const bool is_of_error = !scan.input.label.empty();
  if (is_of_error && range.low < 0) throw InputError("an error cannot be negative");

  const Unit& unit = input.number.scale.unit;
  const double printed = input.digits(scan.input.label).value;
  const auto distance = [&](double value) {
    return std::abs(std::log(std::abs(value) / std::max(std::abs(range.low), std::abs(range.high))));
  };
  if (low.scale.unit.symbol.empty() && !is_of_error && distance(printed) > std::numbers::ln10 &&
      distance(printed / Scale{0, unit}.size()) < distance(printed)) {
    scan.warnings.push_back(
        fmt::format("{0} is {1}, and {2} is printed as {3}; for that unit write '{0} {4}'", text,
                    in_words(unit.dimension), input.id, input.printed, unit.symbol));
  }
  return range;
}

void choose_results(Scan& scan, const Consequences& consequences) {
  const Ledger& ledger = *scan.ledger;
  Evaluation nominal(ledger);
  for (const Entry* entry : select(ledger, scan.names).entries) {
    const Definition* definition = ledger.definition({entry->id, ""});
    if (definition == nullptr || definition->basis == Basis::closure ||
        entry->id == scan.input.entry || !consequences.reaches(nominal.whole(*entry).trace)) {
      if (std::ranges::count(scan.names, entry->id) > 0)
        scan.warnings.push_back(fmt::format("{} does not depend on {}, and is left out", entry->id,
                                            to_string(scan.input)));
      continue;
    }
    scan.results.push_back({entry});
    for (const Convention& convention : ledger.file_of(*entry).conventions) {
      if (convention.entries.contains(entry->id) &&
          std::ranges::count(scan.conventions, &convention) == 0) {
        scan.conventions.push_back(&convention);
      }
    }
  }
  if (!scan.results.empty()) return;
  throw InputError(fmt::format("no result in {} depends on the printed {}{}", join(scan.names, ", "),
                               to_string(scan.input),
                               scan.faults.empty() ? "" : "; " + to_string(scan.faults.front())));
}

std::optional<Quantity> result_in(const Ledger& ledger, const Entry& entry,
                                  std::set<std::string>& failures) {
  try {
    Quantity result = Evaluation(ledger).whole(entry).quantity;
    if (std::isfinite(result.value())) return result;
    failures.insert(entry.id + " is not finite");
  } catch (const std::runtime_error& error) {
    failures.insert(error.what());
  }
  return {};
}

}  // namespace

Scan scan(const Ledger& papers, const ScanOptions& options) {
  if (options.steps < 2) throw InputError(option("steps") + " must be at least 2");
  Scan result{{papers, options.selection}};
  result.input = parse_field(result.qualified(options.input));
  input_range(*result.ledger, result.input);  // Refuses what is no input.
  const Interval range = scanned_range(options.range, result);
  if (result.names.empty()) result.names = {paper_of(result.input.entry)};
  const Consequences consequences(*result.ledger, {result.input});
  choose_results(result, consequences);

  Ledger moved = *result.ledger;
  for (std::size_t step = 0; step < options.steps; ++step) {
    const double share = static_cast<double>(step) / static_cast<double>(options.steps - 1);
    moved.reprint(result.input, result.steps.emplace_back(std::lerp(range.low, range.high, share)));
    consequences.pass_on(moved);
    for (ScannedResult& scanned : result.results)
      scanned.values.push_back(result_in(moved, *scanned.entry, result.failures));
    if (options.progress) options.progress("steps", step + 1, options.steps);
  }
  for (const std::string& failure : result.failures)
    result.warnings.push_back("a step has no value: " + failure);
  return result;
}

}  // namespace recharm
