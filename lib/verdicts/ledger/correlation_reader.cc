#include "lib/verdicts/ledger/correlation_reader.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "lib/base/numbers/error_label.h"
#include "lib/verdicts/ledger/entry_reader.h"

namespace recharm {
namespace {

// The errors that a declaration names.
std::vector<Field> correlated_errors(const YamlNode& node, const ReferenceFile& file,
                                     EntryLookup& lookup) {
  const std::set<std::string> ids = lookup.ids(node.required("between"));
  std::set<std::string> labels;
  if (const YamlNode* given = node.find("errors")) {
    for (const std::string& label : given->texts()) labels.insert(usual_label(label));
  }
  std::vector<Field> errors;
  for (const Entry& entry : file.entries) {
    for (const PrintedError& error : entry.number.errors) {
      if (ids.contains(entry.id) && (labels.empty() || labels.contains(error.label)))
        errors.push_back({entry.id, error.label});
    }
  }
  return errors;
}

// The coefficient is a printed number like any other, and so an entry.
void read_correlation(const YamlNode& node, ReferenceFile& file, EntryLookup& lookup) {
  node.allow_only({"between", "errors", "coefficient", "what", "where"});
  const std::vector<Field> errors = correlated_errors(node, file, lookup);
  const YamlNode& given = node.required("coefficient");
  Entry coefficient{
      .id = qualify(file.paper, "correlations." + checked_name(node)),
      .location = given.location(),
      .what = node.optional_text("what"),
      .where = node.optional_text("where"),
      .number = at(given.location(), [&] { return parse_printed_number(given.text()); }),
      .taken = "a correlation that the file declares"};
  const PrintedNumber& number = coefficient.number;
  const double size = std::abs(number.central.value);
  if (size > 1 || number.relation != Relation::equal || !number.errors.empty() ||
      number.scale.unit.dimension != Dimension{}) {
    given.fail("a coefficient of correlation is one plain number from -1 to 1");
  }
  std::set<std::string> labels;
  for (const Field& error : errors) labels.insert(error.label);
  if (errors.size() < 2 || (size > 0 && labels.size() == errors.size()))
    node.fail("no two of these entries have errors with the same label that could be correlated");
  if (std::ranges::count(file.entries, coefficient.id, &Entry::id) > 0)
    node.fail(fmt::format("an entry already has the ID '{}'", coefficient.id));

  at(node.location(), [&] { file.correlations.declare(errors, size == 0 ? "" : coefficient.id); });
  if (size == 0) return;
  coefficient.printed = to_string(number);
  coefficient.exact = size == 1;
  file.entries.push_back(std::move(coefficient));
}

}  // namespace

void read_correlations(const YamlNode& root, ReferenceFile& file, EntryLookup& lookup) {
  const std::size_t first = file.entries.size();
  for (const YamlNode& node : remarks_under(root, "correlations"))
    read_correlation(node, file, lookup);
  std::map<std::string, const Entry*> coefficients;
  for (std::size_t i = first; i < file.entries.size(); ++i)
    coefficients[file.entries[i].id] = &file.entries[i];
  for (const CorrelatedErrors& block : file.correlations.blocks()) {
    std::vector<double> values;
    values.reserve(block.statements.size());
    Location last;
    for (const CorrelatedErrors::Statement& statement : block.statements) {
      const auto found = coefficients.find(statement.coefficient);
      values.push_back(found == coefficients.end() ? 0 : found->second->number.central.value);
      if (found != coefficients.end()) last = found->second->location;
    }
    at(last, [&] { block.root(values); });
  }
}

}  // namespace recharm
