/// \file
/// The text of one cell of a table, as a name or a number.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace recharm {

/// `cell` as names are compared: in lower case, with no visible or invisible space at its ends.
std::string folded_name(std::string_view cell);

/// `text` for a message: on one line, and cut short if it is long.
std::string excerpt(std::string_view text);

/// What a cell holds, if it is read as a number.
struct CellNumber {
  enum class Form : std::uint8_t {
    plain,           ///< With a decimal point, or with no fraction.
    decimal_comma,   ///< Such as 0,25.
    doubtful_comma,  ///< Such as 1,234, whose comma may also group thousands.
    not_finite,
    out_of_range,
    empty,
    text,
  };

  Form form = Form::text;
  double value = 0;

  bool is_usable() const { return form <= Form::doubtful_comma; }
  bool is_numeric() const { return form < Form::empty; }
};

/// Also reads a leading `+`, a Unicode minus and Fortran's `1.0D-3`, in every locale alike.
CellNumber read_cell(std::string_view cell);

}  // namespace recharm
