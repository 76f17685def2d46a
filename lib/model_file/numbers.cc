#include "lib/model_file/numbers.h"

#include <array>
#include <charconv>
#include <numbers>
#include <optional>
#include <regex>
#include <utility>

#include <fmt/core.h>

#include "lib/io/text.h"
#include "lib/ledger/evaluation.h"
#include "lib/statistics/printed_number.h"

namespace recharm {
namespace {

void expect_unit(const Unit& given, std::string_view unit, std::string_view name) {
  Dimension expected{.energy = given.dimension.energy};
  if (unit != any_power_of_gev) expected = unit.empty() ? Dimension() : parse_unit(unit).dimension;
  if (given.symbol.empty() || given.dimension == expected) return;
  throw InputError(fmt::format("{} is {}, and should be {}", name, in_words(given.dimension),
                               in_words(expected)));
}

Quantity quantity_in(const PrintedNumber& number, std::string_view unit, std::string_view name) {
  if (number.relation != Relation::equal) {
    throw InputError(fmt::format("{} is a limit, where a value is needed", name));
  }
  expect_unit(number.scale.unit, unit, name);
  return number.quantity(name);
}

// pi, -pi/2, 3pi/4 or 0.5 * pi.
std::optional<double> multiple_of_pi(std::string_view text) {
  static const std::regex form(
      R"(([-+]?)([0-9]+\.?[0-9]*)? ?\*? ?(?:pi|π)(?: ?/ ?([1-9][0-9]*))?(?: rad)?)");
  std::match_results<std::string_view::const_iterator> parts;
  if (text.size() > 40 || !std::regex_match(text.begin(), text.end(), parts, form))
    return std::nullopt;
  const auto number = [&](std::size_t i) {
    return parts[i].matched ? parse_printed_number(parts[i].str()).central.value : 1;
  };
  return (parts[1] == "-" ? -1 : 1) * number(2) * std::numbers::pi / number(3);
}

}  // namespace

EntrySource printed_numbers_of(const Ledger& ledger) {
  return [&ledger](const std::string& id, std::string_view unit) {
    const Entry& entry = ledger.entry(id);
    if (entry.kind == EntryKind::claim) throw InputError(fmt::format("{} has no value", id));
    if (entry.kind != EntryKind::derived) return quantity_in(entry.number, unit, id);
    expect_unit(entry.number.scale.unit, unit, id);
    return Evaluation(ledger).whole(entry).quantity;
  };
}

NumberReader::NumberReader(const YamlNode& root, EntrySource source)
    : paper_(root.optional_text("paper")), source_(std::move(source)) {}

Setting NumberReader::read(const YamlNode& node, std::string_view unit) const {
  const Quantity number = at(node.location(), [&] {
    if (!node.is_map()) return parse_number_in(node.text(), unit);
    node.allow_only({"entry"});
    if (!source_) throw InputError("there is no ledger to take an entry from");
    return source_(id_of(node.required("entry")), unit);
  });
  return {number.value(), number.error().larger(), node.location()};
}

std::set<std::string> NumberReader::entries_in(const YamlNode& node) const {
  if (node.is_text() && node.keyword() == "entry") return {id_of(node)};
  std::set<std::string> ids;
  if (!node.is_map()) return ids;
  for (const YamlNode& member : node.members()) ids.merge(entries_in(member));
  return ids;
}

std::string NumberReader::id_of(const YamlNode& name) const {
  return paper_.empty() ? name.text() : qualify(paper_, name.text());
}

Quantity parse_number_in(std::string_view text, std::string_view unit) {
  if (unit == "rad") {
    if (const std::optional<double> angle = multiple_of_pi(text)) return *angle;
  }
  return quantity_in(parse_printed_number(text), unit, fmt::format("'{}'", text));
}

Interval parse_range_in(std::string_view text, std::string_view unit) {
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos)
    throw InputError(fmt::format("expected LOW:HIGH, not '{}'", text));
  const auto end = [&](std::string_view digits, double open) {
    return trim(digits).empty() ? open : parse_number_in(trim(digits), unit).value();
  };
  return {end(text.substr(0, colon), -HUGE_VAL), end(text.substr(colon + 1), HUGE_VAL)};
}

std::string exact_text(const Setting& number) {
  // An exponent would be taken for that of the error too.
  const auto digits = [](double value) {
    std::array<char, 700> text{};
    return std::string(
        text.data(),
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed).ptr);
  };
  return digits(number.value) + (number.error > 0 ? " +- " + digits(number.error) : "");
}

bool is_bare_number(const YamlNode& node) {
  return node.is_text() && !multiple_of_pi(node.text()) &&
         parse_printed_number(node.text()).scale.unit.symbol.empty();
}

}  // namespace recharm
