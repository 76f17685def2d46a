/// \file
/// Markdown with GitHub's tables. Document::write() is the way in.
#pragma once

#include <string>
#include <string_view>

#include "lib/base/document/document.h"

namespace recharm {

void write_markdown(std::ostream& out, const std::vector<Block>& blocks);

/// `text` with Unicode's signs for `+-`, `->`, `sigma`, `deg` and powers: `(4.2 ± 0.3)×10⁻⁴ GeV⁻¹`.
std::string typeset(std::string_view text);

}  // namespace recharm
