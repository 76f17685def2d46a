#include "lib/fit/angular_fit.h"

#include <algorithm>
#include <cctype>
#include <cmath>

#include <fmt/core.h>

#include "cli/commands.h"
#include "lib/fit/angular_table.h"
#include "lib/io/file.h"
#include "lib/report/angular_fit_report.h"

namespace recharm::cli {
namespace {

PrintedNumber read_number(const Ledger& ledger, const std::string& text) {
  const bool is_id = !text.empty() && std::isalpha(static_cast<unsigned char>(text.front())) != 0;
  if (!is_id) return parse_printed_number(text);
  const Entry& entry = ledger.entry(text);
  if (entry.kind == EntryKind::claim || entry.kind == EntryKind::derived) {
    throw InputError(text + " has no printed number");
  }
  return entry.number;
}

Quantity read_asymmetry(const Ledger& ledger, const std::string& text) {
  const PrintedNumber number = read_number(ledger, text);
  if (number.relation != Relation::equal) throw InputError("expected a value, not a limit");
  if (number.scale.unit.dimension != Dimension{}) {
    throw InputError("an asymmetry is a plain number, and this is " +
                     in_words(number.scale.unit.dimension));
  }
  if (std::abs(number.central.value) > 1) {
    throw InputError(fmt::format("{:g} is outside [-1, 1]", number.central.value));
  }
  return number.quantity("radiative asymmetry");
}

}  // namespace

int run_angular_fit(const Ledger& ledger, const Request& request, std::ostream& out) {
  AngularFitReport report;
  if (const std::optional<std::string>& text = request.radiative_asymmetry) {
    report.radiative_asymmetry =
        at({"--radiative-asymmetry"}, [&] { return read_asymmetry(ledger, *text); });
  }
  std::optional<AngularGrid> grid;
  if (request.count) grid.emplace(*request.count, *request.count);

  std::vector<std::string> warnings;
  for (const std::string& path : request.names) {
    const std::string name = input_name(path);
    if (std::ranges::count(request.names, path) > 1) throw InputError(name + " is given twice");
    AngularTable table = parse_angular_table(read_text_file(path), name, grid);
    report.modes.push_back(std::move(table.mode));
    warnings.insert(warnings.end(), table.warnings.begin(), table.warnings.end());
  }
  report.fit = fit_angles(report.modes);

  // Only now, so that a refusal stays one line.
  std::ranges::for_each(warnings, request.warn);
  std::ranges::for_each(warnings_of(report), request.warn);
  if (request.json) {
    write_json(out, report);
  } else {
    write_angular_fit(out, report);
  }
  return exit_done;
}

}  // namespace recharm::cli
