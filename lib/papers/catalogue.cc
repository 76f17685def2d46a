#include "lib/papers/catalogue.h"

#include <fmt/core.h>

#include "lib/amplitudes/files/load.h"
#include "lib/base/numbers/in_unit.h"
#include "lib/verdicts/ledger/evaluation.h"

namespace recharm {

Catalogue catalogue_of(const Ledger& ledger) {
  Catalogue catalogue;
  catalogue.entries = [&ledger](const std::string& id, std::string_view unit) {
    const Entry& entry = ledger.entry(id);
    if (entry.kind == EntryKind::claim) throw InputError(fmt::format("{} has no value", id));
    if (entry.kind != EntryKind::derived) return quantity_in(entry.number, unit, id);
    expect_unit(entry.number.scale.unit, unit, id);
    return Evaluation(ledger).whole(entry).quantity;
  };
  for (const auto& [name, path, text] : ledger.models())
    catalogue.models.push_back({name, path, text});
  return catalogue;
}

ModelFile open_model_file(const std::string& name, const Ledger& ledger) {
  return open_model_file(name, catalogue_of(ledger));
}

}  // namespace recharm
