/// \file
/// The text of one cell of a table, as a number.
#pragma once

#include <cstdint>
#include <string_view>

namespace recharm {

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
