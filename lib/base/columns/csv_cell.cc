#include "lib/base/columns/csv_cell.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

using Form = CellNumber::Form;

CellNumber read_plain(std::string_view text) {
  double value = 0;
  const auto [stop, status] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (stop != text.data() + text.size() || status == std::errc::invalid_argument)
    return {Form::text};
  if (status != std::errc{}) return {Form::out_of_range};
  return {std::isfinite(value) ? Form::plain : Form::not_finite, value};
}

// `number` is valid, and has a point in the place of its comma.
bool may_group_thousands(std::string_view number) {
  if (number.starts_with('-')) number.remove_prefix(1);
  const std::size_t mark = number.find('.');
  return mark >= 1 && mark <= 3 && number.size() == mark + 4 && !number.starts_with('0') &&
         number.find('e') == std::string_view::npos;
}

CellNumber read_unusual(std::string_view cell) {
  std::string text = folded_name(cell);
  if (text.empty()) return {Form::empty};
  // Word processors set a minus sign, or an en dash, for the hyphen.
  text = replaced(replaced(text, "\u2212", "-"), "\u2013", "-");
  if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
  std::ranges::replace(text, 'd', 'e');
  const std::size_t comma = text.find(',');
  if (comma == std::string::npos) return read_plain(text);

  text[comma] = '.';
  CellNumber number = read_plain(text);
  if (number.form == Form::plain) {
    number.form = may_group_thousands(text) ? Form::doubtful_comma : Form::decimal_comma;
  }
  return number;
}

}  // namespace

CellNumber read_cell(std::string_view cell) {
  const CellNumber number = read_plain(cell);
  return number.form == Form::text ? read_unusual(cell) : number;
}

}  // namespace recharm
