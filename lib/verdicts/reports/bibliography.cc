#include "lib/verdicts/reports/bibliography.h"

#include "lib/base/io/yaml.h"
#include "lib/verdicts/reports/bibliography_yaml.h"

namespace recharm {
namespace {

Work read_work(const YamlNode& node) {
  node.allow_only({"label", "authors", "collaboration", "title", "journal", "volume", "pages",
                   "year", "arxiv", "doi", "note", "seen", "paper", "source_of"});
  const auto list = [&](std::string_view key) {
    return node.find(key) == nullptr ? std::vector<std::string>() : node.required(key).texts();
  };
  return {.key = node.key(),
          .label = node.required("label").text(),
          .authors = list("authors"),
          .collaboration = node.optional_text("collaboration"),
          .title = node.optional_text("title"),
          .journal = node.optional_text("journal"),
          .volume = node.optional_text("volume"),
          .pages = node.optional_text("pages"),
          .year = node.optional_text("year"),
          .arxiv = node.optional_text("arxiv"),
          .doi = node.optional_text("doi"),
          .note = node.optional_text("note"),
          .seen = node.required("seen").text(),
          .paper = node.optional_text("paper"),
          .source_of = list("source_of")};
}

}  // namespace

std::string Work::byline() const {
  std::string text;
  for (const std::string& author : authors) {
    if (author == "others") {
      text += " et al.";
    } else {
      text.append(text.empty() ? "" : &author == &authors.back() ? " and " : ", ").append(author);
    }
  }
  if (text.empty() || collaboration.empty()) return text + collaboration;
  return text + " (" + collaboration + ")";
}

std::string Work::publication() const {
  std::string text = journal;
  if (!volume.empty()) text += " " + volume;
  if (!pages.empty()) text += ", " + pages;
  return year.empty() ? text : text + " (" + year + ")";
}

const std::vector<Work>& bibliography() {
  static const std::vector<Work> works = [] {
    const YamlNode root = YamlNode::parse(embedded::bibliography_yaml_text,
                                          std::string(embedded::bibliography_yaml_path));
    root.expect_file({"works"});
    std::vector<Work> read;
    for (const YamlNode& node : root.section("works")) read.push_back(read_work(node));
    return read;
  }();
  return works;
}

}  // namespace recharm
