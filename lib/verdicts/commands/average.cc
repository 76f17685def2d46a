#include "lib/verdicts/commands/average.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/error_label.h"
#include "lib/verdicts/averages/correlation_file.h"

namespace recharm {
namespace {

constexpr std::size_t most_items = 1000;

void add_measurements(std::vector<Measurement>& items, const Ledger& ledger,
                      const std::string& word) {
  if (word == "+-" || word == "±")
    throw InputError("a number and its error go in one pair of quotes, as '1.27 +- 0.06'");
  if (ledger.find(word) == nullptr && (word.empty() || !is_letter(word.front()))) {
    const PrintedNumber number = parse_printed_number(word);
    items.push_back({to_string(number), number});
    return;
  }
  if (!parse_field(word).label.empty())
    throw InputError("an item is an entry, and not one of its errors");
  for (const Entry* entry : select(ledger, {word}).entries) {
    // Neither is a measurement of the table that it stands beside.
    if ((entry->kind == EntryKind::derived || entry->is_coefficient) && entry->id != word) continue;
    if (!entry->unreadable.empty()) throw InputError(entry->location, entry->unreadable);
    if (!entry->has_number()) throw InputError(entry->id + " has no printed number");
    if (std::ranges::count(items, entry->id, &Measurement::name) > 0)
      throw InputError(entry->id + " is given twice");
    Measurement& item = items.emplace_back(Measurement{entry->id, entry->number, entry->sample});
    for (const Finding& finding : ledger.file_of(*entry).findings) {
      if (finding.consequence <= Consequence::error && finding.entries.contains(entry->id))
        item.findings.push_back(finding.id + " (" + finding.title + ")");
    }
    if (items.size() > most_items) return;
  }
}

CombinationRules::Declared declared_correlations(const Ledger& ledger,
                                                 const std::vector<Measurement>& items) {
  CombinationRules::Declared declared;
  std::map<std::pair<std::string, std::string>, int> in_circle;
  // For each item of a block, its place among the items and its place in the block.
  std::map<const CorrelatedErrors*, std::map<std::size_t, std::size_t>> members;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Entry* entry = ledger.find(items[i].name);
    if (entry == nullptr) continue;
    const Correlations& correlations = ledger.file_of(*entry).correlations;
    for (const PrintedError& error : entry->number.errors) {
      const std::string circle = correlations.circle_of({entry->id, error.label});
      if (!circle.empty() && ++in_circle[{circle, error.label}] == 2)
        declared.try_emplace(error.label, items.size(), std::vector<double>(items.size()));
      if (const CorrelatedErrors* block = correlations.block_of({entry->id, error.label}))
        members[block][i] = std::ranges::find(block->entries, entry->id) - block->entries.begin();
    }
  }
  for (const auto& [block, places] : members) {
    if (places.size() < 2) continue;
    const std::vector<double> matrix = block->matrix(block->coefficients(
        [&](const std::string& id) { return ledger.entry(id).number.central.value; }));
    for (const auto& [i, row] : places) {
      for (const auto& [j, column] : places)
        declared.at(block->label)[i][j] = matrix[row * block->entries.size() + column];
    }
  }
  return declared;
}

std::vector<std::vector<double>> given_correlations(const std::string& text,
                                                    const std::vector<Measurement>& items) {
  if (text.empty()) return {};
  if (text == "-" || text.find_first_not_of("0123456789.,+-% ") != std::string::npos) {
    return parse_correlations(read_text_file(text), input_name(text),
                              transformed(items, &Measurement::name));
  }
  const double rho = at({option("correlation")}, [&] { return parse_plain_number(text); });
  std::vector matrix(items.size(), std::vector(items.size(), rho));
  for (std::size_t i = 0; i < items.size(); ++i) matrix[i][i] = 1;
  return matrix;
}

}  // namespace

AverageResult average(const Ledger& papers, const AverageOptions& options) {
  AverageResult result{{papers, options.items}};
  std::vector<Measurement> items;
  for (const std::string& word : result.names) {
    at({fmt::format("item {}", items.size() + 1)},
       [&] { add_measurements(items, *result.ledger, word); });
    if (items.size() > most_items)
      throw InputError(fmt::format("an average takes up to {} items", most_items));
  }
  CombinationRules rules{.asymmetry = options.asymmetric,
                         .correlations = given_correlations(options.correlation, items),
                         .applies_scale_factor = options.scale,
                         .declared = declared_correlations(*result.ledger, items)};
  for (const std::string& text : options.correlate) {
    at({option("correlate")}, [&] {
      const std::string label = text.substr(0, text.find('='));
      const double rho = label == text ? 1 : parse_plain_number(text.substr(label.size() + 1));
      if (!rules.correlation_by_label.emplace(usual_label(label), rho).second)
        throw InputError(label + " is given twice");
    });
  }
  result.combination = combine(std::move(items), std::move(rules));
  return result;
}

}  // namespace recharm
