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

}  // namespace recharm
