/// \file
/// The branching fraction from double tags, with each input's part in its error.
#pragma once

#include <ostream>

#include "lib/yields/double_tag/double_tag_file.h"

namespace recharm {

void write_double_tag(std::ostream& out, const tagging::DoubleTagInputs& inputs);
void write_json(std::ostream& out, const tagging::DoubleTagInputs& inputs);

}  // namespace recharm
