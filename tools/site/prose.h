#pragma once

#include <string>

#include "tools/site/site.h"

namespace recharm::site {

/// One line of a page, with each `{{KIND NAME}}` filled in. A name with no slash belongs to `paper`.
///
/// | Kind | Gives |
/// |---|---|
/// | `printed`, `value` | A field as it is printed, or recomputed |
/// | `measured` | A recomputed value with its total error |
/// | `span` | The least and the most of a value's alternatives |
/// | `evidence` | A number of a finding's evidence, as `finding:2` |
/// | `finding`, `cite`, `figure` | A link to a finding or to the bibliography, or a figure |
///
/// \throws InputError for an unknown name, and for a decimal number that is typed into the line
std::string filled_in(Site& site, const std::string& paper, const std::string& line);

/// The same for a whole file.
std::string filled_in_file(Site& site, const std::string& paper, const std::string& path);

}  // namespace recharm::site
