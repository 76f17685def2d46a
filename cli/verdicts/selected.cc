#include "cli/verdicts/selected.h"

#include <algorithm>
#include <cctype>

#include "lib/base/io/file.h"
#include "lib/base/io/text.h"

namespace recharm::cli {
namespace {

bool is_paper(const Ledger& ledger, const std::string& name) {
  return std::ranges::count(ledger.files(), name, &ReferenceFile::paper) > 0;
}

// Returns its paper.
std::string add_file(Selected& selected, const std::string& path, const Request& request) {
  ReferenceFile file =
      parse_reference_file(read_text_file(path), input_name(path), BadNumbers::kept);
  std::string paper = file.paper;
  if (std::ranges::count(selected.papers_of_files, paper) > 0) {
    throw InputError(file.location, "an earlier file is the paper '" + paper + "' too");
  }
  if (file.entries.empty())
    throw InputError({input_name(path)}, "it has no entries; 'recharm new FILE' writes an example");
  if (is_paper(selected.ledger, paper)) {
    request.warn(input_name(path) + " takes the place of the built-in paper " + paper +
                 " and its analyses");
  }
  for (Fault& fault : add_manuscript(selected.ledger, std::move(file))) {
    request.complain(to_string(fault));
    selected.faults.push_back(std::move(fault));
  }
  selected.files.push_back(path);
  selected.papers_of_files.push_back(paper);
  return paper;
}

}  // namespace

bool is_reference_file(const std::string& word) {
  const std::string lower = lower_case(word);
  return word == "-" || lower.ends_with(".yaml") || lower.ends_with(".yml");
}

std::string Selected::qualified(const std::string& name) const {
  const std::string bare = name.substr(0, name.find_first_of(":="));
  if (papers_of_files.empty() || bare.empty() || bare.find('/') != std::string::npos) return name;
  for (const std::string& paper : papers_of_files) {
    if (ledger.find(qualify(paper, bare)) != nullptr) return join({paper, name}, "/");
  }
  const bool is_name =
      std::isalpha(static_cast<unsigned char>(bare.front())) != 0 || bare.front() == '*';
  return is_name && !is_paper(ledger, bare) ? papers_of_files.front() + "/" + name : name;
}

bool Selected::names_only_papers() const {
  return std::ranges::all_of(names,
                             [&](const std::string& name) { return is_paper(ledger, name); });
}

Selected read_selection(const Ledger& ledger, const Request& request,
                        const std::vector<std::string>& words, bool first_is_file) {
  Selected selected{.ledger = ledger, .names = words};
  std::vector<bool> is_file(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) {
    is_file[i] = (first_is_file && i == 0) || is_reference_file(words[i]);
    if (is_file[i]) selected.names[i] = add_file(selected, words[i], request);
  }
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!is_file[i]) selected.names[i] = selected.qualified(words[i]);
  }
  for (const std::string& paper : selected.papers_of_files) {
    const auto is_a_part = [&](const std::string& name) { return name.starts_with(paper + "/"); };
    if (std::ranges::any_of(selected.names, is_a_part)) std::erase(selected.names, paper);
  }
  return selected;
}

Review review_of(const Selected& selected) {
  const Selection selection = select(selected.ledger, selected.names);
  if (selected.files.empty()) return {reproduce(selected.ledger, selection)};
  return review(selected.ledger, selection, selected.faults);
}

}  // namespace recharm::cli
