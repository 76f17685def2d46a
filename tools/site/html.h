/// \file
/// Pieces of a page. An argument that is called `text` is escaped, and all others are HTML already.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lib/base/document/document.h"

namespace recharm::site {

std::string escaped(std::string_view text);
/// `text` for Doxygen's Markdown, in which nothing is then a command.
std::string as_prose(std::string_view text);
/// HTML that Doxygen passes on untouched.
std::string raw(std::string_view html);

std::string element(std::string_view name, std::string_view html, std::string_view style = "");
std::string link(std::string_view address, std::string_view text);
std::string list(const std::vector<std::string>& items);
/// Terms with their descriptions. An empty description leaves its term out.
std::string terms(const std::vector<std::pair<std::string, std::string>>& rows);
/// It scrolls sideways where the screen is narrow.
std::string table(const std::vector<std::string>& heads, const std::vector<std::string>& rows,
                  std::string_view style);
std::string table_row(const std::vector<std::string>& cells, std::string_view anchor = "");

/// The anchor of an entry or a finding, which is as stable as its ID.
std::string anchor_of(std::string id);

}  // namespace recharm::site
