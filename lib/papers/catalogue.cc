#include "lib/papers/catalogue.h"

#include <future>

#include <fmt/core.h>

#include "lib/amplitudes/files/load.h"
#include "lib/base/numbers/in_unit.h"
#include "lib/papers/lhcb_d0_to_kkpipi.h"
#include "lib/papers/lhcb_d0_to_kpipipi.h"
#include "lib/papers/lhcb_d0_to_pikpipi.h"
#include "lib/verdicts/ledger/evaluation.h"

namespace recharm {
namespace {

std::vector<std::string> what_if_warnings(const Ledger& ledger, std::set<std::string> ids) {
  for (const std::string& id : std::set(ids)) {
    const Entry& entry = ledger.entry(id);
    if (entry.kind == EntryKind::derived) ids.merge(Evaluation(ledger).whole(entry).trace.entries);
  }
  std::vector<std::string> warnings;
  for (const Field& field : ledger.set_fields()) {
    warnings.push_back(
        ids.contains(field.entry)
            ? "this is a what-if: " + to_string(field) + " does not have its printed value"
            : "the model does not use " + field.entry + ", so setting it changes nothing");
  }
  return warnings;
}

Quantity quantity_of(const Ledger& ledger, const std::string& id, std::string_view unit) {
  const Entry& entry = ledger.entry(id);
  if (entry.kind == EntryKind::claim) throw InputError(fmt::format("{} has no value", id));
  if (entry.kind != EntryKind::derived) return quantity_in(entry.number, unit, id);
  expect_unit(entry.number.scale.unit, unit, id);
  return Evaluation(ledger).whole(entry).quantity;
}

auto with_published(const std::vector<ModelText>& of_papers) {
  decltype(Catalogue::models) models;
  for (const auto& [name, path, text] : of_papers) models.push_back({name, path, text});
  // These stand alone, since their papers have no ledger.
  using namespace embedded;
  models.insert(models.end(),
                {{"lhcb_d0_to_kpipipi", lhcb_d0_to_kpipipi_path, lhcb_d0_to_kpipipi_text},
                 {"lhcb_d0_to_pikpipi", lhcb_d0_to_pikpipi_path, lhcb_d0_to_pikpipi_text},
                 {"lhcb_d0_to_kkpipi", lhcb_d0_to_kkpipi_path, lhcb_d0_to_kkpipi_text}});
  return models;
}

}  // namespace

Catalogue catalogue_of(Ledger ledger, const std::vector<std::string>& set) {
  for (const std::string& assignment : set) {
    if (assignment.find('/') <= assignment.find('=')) continue;
    throw InputError({option("set", assignment)},
                     option("set") +
                         " moves a ledger entry, such as dp_to_k3pi/amplitudes.II.phase; a "
                         "parameter is changed in the model file");
  }
  const auto kept = std::make_shared<const Ledger>(what_if(std::move(ledger), set));
  Catalogue catalogue;
  catalogue.entries = [kept](const std::string& id, std::string_view unit) {
    return quantity_of(*kept, id, unit);
  };
  catalogue.models = with_published(kept->models());
  if (!kept->set_fields().empty()) {
    catalogue.what_if = [kept](std::set<std::string> ids) {
      return what_if_warnings(*kept, std::move(ids));
    };
  }
  return catalogue;
}

Catalogue catalogue_of(const std::vector<Paper>& papers, const std::vector<std::string>& set) {
  if (!set.empty()) return catalogue_of(Ledger(papers), set);
  const std::shared_future<Ledger> ledger =
      std::async(std::launch::deferred, [papers] { return Ledger(papers); });
  Catalogue catalogue;
  catalogue.entries = [ledger](const std::string& id, std::string_view unit) {
    // Each thread needs a copy of its own.
    return quantity_of(std::shared_future(ledger).get(), id, unit);
  };
  std::vector<ModelText> models;
  for (const Paper& paper : papers) std::ranges::copy(paper.models, std::back_inserter(models));
  catalogue.models = with_published(models);
  return catalogue;
}

ModelFile open_model_file(const std::string& name, const Ledger& ledger) {
  return open_model_file(name, catalogue_of(ledger));
}

}  // namespace recharm
