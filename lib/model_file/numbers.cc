#include "lib/model_file/numbers.h"

#include <utility>

#include <fmt/core.h>

#include "lib/ledger/ledger.h"
#include "lib/statistics/printed_number.h"

namespace recharm {
namespace {

Quantity value_of(const PrintedNumber& number, const Dimension& dimension, std::string_view name) {
  if (number.relation != Relation::equal) {
    throw InputError(fmt::format("{} is a limit, where a value is needed", name));
  }
  const Unit& unit = number.scale.unit;
  if (!unit.symbol.empty() && unit.dimension != dimension) {
    throw InputError(fmt::format("{} is {}, and should be {}", name, in_words(unit.dimension),
                                 in_words(dimension)));
  }
  return number.quantity(name);
}

}  // namespace

EntrySource printed_numbers_of(const Ledger& ledger) {
  return [&ledger](const std::string& id, const Dimension& dimension) {
    const Entry& entry = ledger.entry(id);
    if (entry.kind == EntryKind::claim || entry.kind == EntryKind::derived) {
      throw InputError(fmt::format("{} has no printed value", id));
    }
    return value_of(entry.number, dimension, id);
  };
}

NumberReader::NumberReader(const YamlNode& root, EntrySource source)
    : paper_(root.optional_text("paper")), source_(std::move(source)) {}

Setting NumberReader::read(const YamlNode& node, std::string_view unit) const {
  const Dimension dimension = unit.empty() ? Dimension() : parse_unit(unit).dimension;
  const Quantity number = at(node.location(), [&] {
    if (!node.is_map()) {
      return value_of(parse_printed_number(node.text()), dimension, "'" + node.text() + "'");
    }
    node.allow_only({"entry"});
    if (!source_) throw InputError("there is no ledger to take an entry from");
    return source_(id_of(node.required("entry")), dimension);
  });
  return {number.value(), number.error().larger(), node.location()};
}

std::set<std::string> NumberReader::entries_in(const YamlNode& node) const {
  if (node.is_text() && node.key() == "entry") return {id_of(node)};
  std::set<std::string> ids;
  if (!node.is_map()) return ids;
  for (const YamlNode& member : node.members()) ids.merge(entries_in(member));
  return ids;
}

std::string NumberReader::id_of(const YamlNode& name) const {
  return paper_.empty() ? name.text() : qualify(paper_, name.text());
}

bool is_bare_number(const YamlNode& node) {
  return node.is_text() && parse_printed_number(node.text()).scale.unit.symbol.empty();
}

}  // namespace recharm
