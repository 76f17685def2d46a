/// \file
/// LaTeX that pdflatex compiles with booktabs alone. Document::write() is the way in.
#pragma once

#include "lib/base/document/document.h"

namespace recharm {

void write_latex(std::ostream& out, const std::vector<Block>& blocks);

}  // namespace recharm
