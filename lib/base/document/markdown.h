/// \file
/// Markdown with GitHub's tables. Document::write() writes it.
#pragma once

#include <string>
#include <string_view>

#include "lib/base/document/document.h"

namespace recharm {

/// `text` with Unicode's signs for `+-`, `->`, `sigma`, `deg` and powers: `(4.2 ± 0.3)×10⁻⁴ GeV⁻¹`.
std::string typeset(std::string_view text);

}  // namespace recharm
