#include "tools/site/html.h"

#include <algorithm>

#include <fmt/core.h>

namespace recharm::site {

std::string escaped(std::string_view text) {
  std::string html;
  for (const char sign : text) {
    const bool is_markup = std::string_view("&<>\"\\@").find(sign) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", static_cast<int>(sign)) : std::string(1, sign);
  }
  return html;
}

std::string as_prose(std::string_view text) {
  std::string prose;
  for (const char sign : text) {
    if (std::string_view("\\@&$#<>%*").find(sign) != std::string_view::npos) prose += '\\';
    prose += sign;
  }
  return prose;
}

std::string raw(std::string_view html) {
  return fmt::format("\n\n\\htmlonly[block]\n{}\n\\endhtmlonly\n\n", html);
}

std::string element(std::string_view name, std::string_view html, std::string_view style) {
  return fmt::format("<{0}{1}>{2}</{0}>", name,
                     style.empty() ? "" : fmt::format(" class=\"{}\"", style), html);
}

std::string link(std::string_view address, std::string_view text) {
  return fmt::format("<a href=\"{}\">{}</a>", escaped(address), escaped(text));
}

std::string list(const std::vector<std::string>& items) {
  std::string html;
  for (const std::string& item : items) html += element("li", item) + '\n';
  return items.empty() ? "" : element("ul", html);
}

std::string terms(const std::vector<std::pair<std::string, std::string>>& rows) {
  std::string html;
  for (const auto& [term, description] : rows) {
    if (!description.empty()) html += element("dt", term) + element("dd", description) + '\n';
  }
  return element("dl", html, "terms");
}

std::string table(const std::vector<std::string>& heads, const std::vector<std::string>& rows,
                  std::string_view style) {
  std::string head;
  for (const std::string& cell : heads) head += element("th", cell);
  std::string body;
  for (const std::string& row : rows) body += row + '\n';
  return element(
      "div",
      element("table", element("thead", element("tr", head)) + element("tbody", body), style),
      "scroll");
}

std::string table_row(const std::vector<std::string>& cells, std::string_view anchor) {
  std::string html = anchor.empty() ? "<tr>" : fmt::format("<tr id=\"{}\">", anchor);
  for (const std::string& cell : cells) html += element("td", cell);
  return html + "</tr>";
}

std::string anchor_of(std::string id) {
  std::ranges::replace(id, '/', '-');
  std::ranges::replace(id, ':', '-');
  return id;
}

}  // namespace recharm::site
