/// \file
/// Mends the layout of YAML as people type it. YamlNode::parse() is the way in.
#pragma once

#include <string>
#include <string_view>

namespace recharm {

/// The lines above the line `format: ...` that are neither YAML nor could be meant as a key with
/// its value, up to the last of them. It is empty if the file has no such title.
std::string_view title_of_yaml(std::string_view text);

/// `text` with spaces for the tabs that indent its lines.
/// \throws InputError if the depth of a line depends on the width of a tab
std::string without_indenting_tabs(std::string_view text, const std::string& file);

/// What stands for a backslash that YAML must not act on. No value keeps a control character.
inline constexpr char hidden_backslash = '\x1F';

/// `text` with that sign for each backslash that belongs to LaTeX, so that `"\to"` holds no tab.
/// The escapes that programs write stay, such as `\\`, `\"`, `\u00b1` and the `\n` between lines.
std::string with_latex_hidden(std::string text);

}  // namespace recharm
