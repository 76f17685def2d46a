/// \file
/// The writers behind Document::write(), and the measures of plain text.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/document/document.h"

namespace recharm {

void write_plain(std::ostream& out, const std::vector<Block>& blocks);
void write_markdown(std::ostream& out, const std::vector<Block>& blocks);
void write_latex(std::ostream& out, const std::vector<Block>& blocks);
void write_html(std::ostream& out, const std::vector<Block>& blocks);

/// `text` as it may stand in a page, also between quotes.
std::string escaped_html(std::string_view text);

/// The continuation bytes of UTF-8 take no room.
std::size_t characters_in(std::string_view text);

/// `lead` and `text`, broken between words, with later lines indented as far as `lead`.
std::string wrapped(std::string_view lead, std::string_view text);

}  // namespace recharm
