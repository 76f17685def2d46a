/// \file
/// What the readers of findings, conventions, allowances and correlations share.
#pragma once

#include <set>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "lib/base/io/yaml.h"
#include "lib/verdicts/ledger/reference_file.h"

namespace recharm {

/// Finds the entries that remarks name. Each name takes a pass over all.
class EntryLookup {
 public:
  explicit EntryLookup(const ReferenceFile& file) : file_(&file) {}

  std::vector<const Entry*> matching(std::string_view pattern) {
    std::vector<const Entry*> matched = file_->matching(pattern);
    matches_ += matched.size();
    if (++names_ > most_names || matches_ > most_matches) {
      throw InputError(
          fmt::format("'concerns', 'explains' and 'between' pass the limit of {} names in a file, "
                      "or of {} entries that these match",
                      most_names, most_matches));
    }
    return matched;
  }

  std::set<std::string> ids(const YamlNode& list) {
    std::set<std::string> ids;
    for (const std::string& pattern : list.texts()) {
      for (const Entry* entry : at(list.location(), [&] { return matching(pattern); }))
        ids.insert(entry->id);
    }
    return ids;
  }

 private:
  static constexpr std::size_t most_names = 5'000;
  static constexpr std::size_t most_matches = 500'000;

  const ReferenceFile* file_;
  std::size_t names_ = 0;
  std::size_t matches_ = 0;
};

/// \throws InputError past the limit on their number
inline const std::vector<YamlNode>& remarks_under(const YamlNode& root, std::string_view key) {
  constexpr std::size_t most = 1'000;
  const std::vector<YamlNode>& remarks = root.section(key);
  if (remarks.size() > most)
    remarks[most].fail(fmt::format("the file passes the limit of {} {}", most, key));
  return remarks;
}

}  // namespace recharm
