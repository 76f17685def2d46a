/// \file
/// Plain text for a terminal.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/document/document.h"

namespace recharm {

void write_plain(std::ostream& out, const std::vector<Block>& blocks);

/// `lead` and `text`, broken between words, with later lines indented as far as `lead`.
std::string wrapped(std::string_view lead, std::string_view text);

}  // namespace recharm
