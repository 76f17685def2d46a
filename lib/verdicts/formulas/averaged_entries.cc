#include "lib/verdicts/formulas/averaged_entries.h"

#include <map>
#include <string>
#include <utility>

namespace recharm {

Measurement measurement_of(const Ledger& ledger, const Entry& entry) {
  Measurement item{entry.id, entry.number, entry.sample};
  for (const Finding& finding : ledger.file_of(entry).findings) {
    const bool matters =
        finding.consequence == Consequence::result || finding.consequence == Consequence::error;
    if (matters && finding.entries.contains(entry.id))
      item.findings.push_back(finding.id + " (" + finding.title + ")");
  }
  return item;
}

CombinationRules::Declared declared_correlations(const Ledger& ledger,
                                                 const std::vector<Measurement>& items) {
  CombinationRules::Declared declared;
  std::map<std::pair<std::string, std::string>, int> in_circle;
  std::map<const CorrelatedErrors*, std::map<std::string, std::size_t>> places_in_block;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Entry* entry = ledger.find(items[i].name);
    if (entry == nullptr) continue;
    const Correlations& correlations = ledger.file_of(*entry).correlations;
    for (const PrintedError& error : entry->number.errors) {
      const Field field{entry->id, error.label};
      const std::string circle = correlations.circle_of(field);
      if (!circle.empty() && ++in_circle[{circle, error.label}] == 2)
        declared.try_emplace(error.label, items.size(), std::vector<double>(items.size()));
      if (const CorrelatedErrors* block = correlations.block_of(field))
        places_in_block[block][entry->id] = i;
    }
  }
  for (const auto& [block, places] : places_in_block) {
    if (places.size() < 2) continue;
    for (const CorrelatedErrors::Statement& statement : block->statements) {
      std::vector<std::size_t> named;
      for (const std::size_t member : statement.members) {
        if (const auto place = places.find(block->entries[member]); place != places.end())
          named.push_back(place->second);
      }
      const double rho = statement.coefficient.empty()
                             ? 0
                             : ledger.entry(statement.coefficient).number.central.value;
      for (const std::size_t i : named) {
        for (const std::size_t j : named) declared.at(block->label)[i][j] = rho;
      }
    }
  }
  return declared;
}

}  // namespace recharm
