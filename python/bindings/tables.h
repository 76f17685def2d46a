/// \file
/// Columns on their way to Python.
#pragma once

#include "python/bindings/call.h"

namespace recharm::python {

/// Python takes them as NumPy arrays, with no copy.
struct Arrays {
  OrderedColumns columns;
  std::vector<std::string> warnings;
};

}  // namespace recharm::python
