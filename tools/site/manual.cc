#include <filesystem>
#include <regex>
#include <sstream>

#include <fmt/core.h>

#include "lib/base/io/file.h"
#include "tools/site/html.h"
#include "tools/site/pages.h"

namespace recharm::site {
namespace {

// Doxygen takes a quote for the end of a span in single backticks.
std::string with_safe_code_spans(const std::string& line) {
  static const std::regex span("`[^`]*`");
  std::string done;
  auto rest = line.cbegin();
  for (std::smatch found; std::regex_search(rest, line.cend(), found, span);
       rest = found[0].second) {
    const bool has_quote = found.str().find('\'') != std::string::npos;
    done += found.prefix().str() + (has_quote ? '`' + found.str() + '`' : found.str());
  }
  return done.append(rest, line.cend());
}

void write_manual_page(Site& site, const std::string& name, const std::string& what,
                       const std::string& text) {
  static const std::regex link_to_page(R"(\]\((\w+)\.md\))");
  std::istringstream lines(std::regex_replace(text, link_to_page, "](@ref $1)"));
  std::string title;
  std::getline(lines, title);
  title.erase(0, 2);
  site.add_to_search({"manual", title, what, name + ".html"});

  std::string page;
  bool is_code = false;
  int sections = 0;
  for (std::string line; std::getline(lines, line); page += line + '\n') {
    if (line.starts_with("```")) {
      is_code = !is_code;
      // Doxygen would show the name of a language that it does not know.
      line = line == "```cpp" ? "```{.cpp}" : is_code ? "```{.unparsed}" : line;
    } else if (!is_code && !line.starts_with("    ") && !line.starts_with("##")) {
      line = with_safe_code_spans(line);
    } else if (!is_code && line.starts_with("##")) {
      const std::string anchor = fmt::format("{}-{}", name, ++sections);
      site.add_to_search({"manual", line.substr(line.find(' ') + 1), title,
                          fmt::format("{}.html#{}", name, anchor)});
      page += raw(fmt::format(R"(<a id="{}"></a>)", anchor));
    }
  }
  site.write_page(name, title, page);
}

}  // namespace

// The tables of docs/manual.md are the one list of the manual's pages.
void write_manual(Site& site) {
  static const std::regex row(R"(\| \[[^\]]+\]\((\w+)\.md\) \| ([^\n]*) \|)");
  const std::string contents = read_text_file("docs/manual.md");
  std::set<std::string> listed{"manual"};
  for (auto found = std::sregex_iterator(contents.begin(), contents.end(), row);
       found != std::sregex_iterator(); ++found) {
    const std::string name = found->str(1);
    write_manual_page(site, name, found->str(2), read_text_file("docs/" + name + ".md"));
    listed.insert(name);
  }
  for (const auto& file : std::filesystem::directory_iterator("docs")) {
    if (file.path().extension() == ".md" && !listed.contains(file.path().stem())) {
      throw InputError({"docs/manual.md"}, "its tables lack " + file.path().string());
    }
  }
  write_manual_page(site, "manual", "All pages",
                    std::regex_replace(contents, row, R"(| \subpage $1 | $2 |)"));
}

std::string citation(const Work& work) {
  std::string html = escaped(work.byline());
  if (!work.title.empty()) html += ", " + element("cite", escaped(work.title));
  if (!work.journal.empty()) html += ", " + escaped(work.publication());
  if (!work.note.empty()) html += ", " + escaped(work.note);
  if (!work.arxiv.empty())
    html += ", " + link("https://arxiv.org/abs/" + work.arxiv, "arXiv:" + work.arxiv);
  if (!work.doi.empty()) html += ", " + link("https://doi.org/" + work.doi, "doi:" + work.doi);
  return html + '.';
}

void write_bibliography(Site& site) {
  site.expect_all_cited();
  std::string html;
  for (const Work& work : site.works) {
    html += fmt::format("<li id=\"{}\">{}{}</li>\n", work.key, citation(work),
                        element("small", "Seen: " + escaped(work.seen) + '.'));
  }
  site.write_page("bibliography", "Bibliography",
                  "Each entry has only what was confirmed, and says how much of the work was seen. "
                  "The source of every outside "
                  "number stands on the page of its paper." +
                      raw(element("ul", html, "works")));
}

}  // namespace recharm::site
