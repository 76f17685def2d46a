#include "tools/site/site.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "lib/base/document/json_output.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "tools/site/html.h"

namespace recharm::site {

Site::Site(const Ledger& all_papers, std::string folder)
    : ledger(all_papers),
      reproduction(reproduce(ledger, select(ledger, {}))),
      works(bibliography()),
      folder_(std::move(folder)) {
  for (const std::string& target : ledger.targets()) {
    const std::size_t slash = target.rfind('/');
    const std::size_t colon = target.rfind(':');
    results.push_back(
        {target.substr(slash + 1, colon - slash - 1), target.substr(colon + 1), target});
  }
}

const Work& Site::cite(const std::string& key) {
  std::vector<std::string> keys;
  for (const Work& work : works) {
    if (keys.emplace_back(work.key) != key) continue;
    cited_.insert(key);
    return work;
  }
  throw InputError(unknown("citation", key, keys));
}

void Site::expect_all_cited() const {
  for (const Work& work : works) {
    if (cited_.contains(work.key) || !work.source_of.empty()) continue;
    throw InputError({"reference_values/bibliography.yaml"},
                     "no page and no input cites " + work.key);
  }
}

const ResultPage& Site::result_of(const std::string& target) const {
  return results.at(std::ranges::find(results, target, &ResultPage::target) - results.begin());
}

std::string Site::address_of(const FieldAssessment& field) const {
  if (field.calculation == nullptr)
    return paper_of(field.field.entry) + ".html#" + anchor_of(field.field.entry);
  return result_of(field.calculation->target).id() + ".html#" + anchor_of(to_string(field.field));
}

void Site::write(const std::string& path, const std::string& content) const {
  const std::filesystem::path whole = std::filesystem::path(folder_) / path;
  std::filesystem::create_directories(whole.parent_path());
  write_file(whole, [&](std::ostream& out) { out << content; });
}

void Site::write_page(const std::string& id, const std::string& title,
                      const std::string& markdown) const {
  write("pages/" + id + ".md", fmt::format("# {} {{#{}}}\n\n{}\n", title, id, markdown));
}

void Site::write_search_index() const {
  Json items = Json::array();
  for (const auto& [kind, name, what, address] : search_)
    items.push_back({kind, name, what, address});
  write("search_index.js", "const searchIndex = " + json_text(items) + ";\n");
}

std::string address_of(const Finding& finding) { return "findings.html#" + anchor_of(finding.id); }

}  // namespace recharm::site
