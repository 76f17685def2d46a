/// \file
/// Takes citations and footnote marks off a pasted number. parse_printed_number() is the way in.
#pragma once

#include <string>
#include <string_view>

namespace recharm {

/// Whether `digits` could be the year of a paper.
bool is_year(std::string_view digits);

/// `text`, which has no LaTeX commands left, without `[25]`, `[3,4]`, `Ref. [3-5]`, `(PDG 2024)`,
/// `(2019)`, `^{a}`, `†` and their like.
/// \throws InputError where such a mark could also be an error or a power of ten
std::string without_citations(std::string_view text);

}  // namespace recharm
