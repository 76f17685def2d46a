/// \file
/// What all pages are made from, and where they go.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "lib/verdicts/ledger/reproduction.h"
#include "lib/verdicts/reports/bibliography.h"

namespace recharm::site {

/// One Bazel target of an analysis, and so one page.
struct ResultPage {
  std::string paper;
  std::string name;
  std::string target;

  std::string id() const { return paper + "-" + name; }
};

struct SearchItem {
  std::string kind;
  std::string name;
  std::string what;
  std::string address;
};

/// Every number on the site comes from its one reproduction. Sources are read from the current folder.
class Site {
 public:
  Site(const Ledger& all_papers, std::string folder);

  const Ledger& ledger;
  const Reproduction reproduction;
  std::vector<ResultPage> results;
  std::vector<Work> works;

  /// \throws InputError for an unknown key
  const Work& cite(const std::string& key);
  /// \throws InputError that names a work that no page cites
  void expect_all_cited() const;

  const ResultPage& result_of(const std::string& target) const;
  /// The address of a field's row; that of its paper's page if it is taken.
  std::string address_of(const FieldAssessment& field) const;

  void write(const std::string& path, const std::string& content) const;
  void write_page(const std::string& id, const std::string& title,
                  const std::string& markdown) const;
  void add_to_search(SearchItem item) { search_.push_back(std::move(item)); }
  void write_search_index() const;

  /// The HTML of each figure, by its name.
  std::map<std::string, std::string> figures;

 private:
  std::string folder_;
  std::set<std::string> cited_;
  std::vector<SearchItem> search_;
};

std::string address_of(const Finding& finding);

}  // namespace recharm::site
