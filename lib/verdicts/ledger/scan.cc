#include "lib/verdicts/ledger/scan.h"

#include <algorithm>
#include <cmath>

#include "lib/verdicts/ledger/consequences.h"

namespace recharm {
namespace {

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

Scan scan(const Ledger& ledger, const Field& input, const Interval& range, std::size_t count,
          const std::vector<const Entry*>& wanted, const Progress& progress) {
  input_range(ledger, input);  // Refuses what is no input.
  const Consequences consequences(ledger, {input});
  Scan result{.entry = &ledger.entry(input.entry), .input = input};
  Evaluation nominal(ledger);
  for (const Entry* entry : wanted) {
    const Definition* definition = ledger.definition({entry->id, ""});
    if (definition == nullptr || definition->basis == Basis::closure || entry->id == input.entry ||
        !consequences.reaches(nominal.whole(*entry).trace)) {
      continue;
    }
    result.results.push_back({entry});
    for (const Convention& convention : ledger.file_of(*entry).conventions) {
      if (convention.entries.contains(entry->id) &&
          std::ranges::count(result.conventions, &convention) == 0) {
        result.conventions.push_back(&convention);
      }
    }
  }

  Ledger moved = ledger;
  for (std::size_t step = 0; step < count && !result.results.empty(); ++step) {
    const double share =
        count == 1 ? 0 : static_cast<double>(step) / static_cast<double>(count - 1);
    moved.reprint(input, result.steps.emplace_back(std::lerp(range.low, range.high, share)));
    consequences.pass_on(moved);
    for (ScannedResult& scanned : result.results)
      scanned.values.push_back(result_in(moved, *scanned.entry, result.failures));
    if (progress) progress("steps", step + 1, count);
  }
  return result;
}

}  // namespace recharm
