#include "lib/amplitudes/files/numbers.h"

#include <array>
#include <charconv>
#include <utility>

namespace recharm {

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
  if (node.is_text() || node.is_null()) return ids;
  for (const YamlNode& part : node.is_map() ? node.members() : node.items())
    ids.merge(entries_in(part));
  return ids;
}

std::string NumberReader::id_of(const YamlNode& name) const {
  return paper_.empty() || name.text().find('/') != std::string::npos ? name.text()
                                                                      : paper_ + '/' + name.text();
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

std::string range_text(const Interval& range) {
  const auto end = [](double x) { return std::isinf(x) ? "" : exact_text({x}); };
  return end(range.low) + ":" + end(range.high);
}

}  // namespace recharm
