#include "lib/base/io/yaml.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {

void YamlNode::fail(std::string_view cause) const { throw InputError(location_, cause); }

void YamlNode::expect(Shape shape) const {
  if (shape_ == shape) return;
  if (is_text()) text();  // A Latin-1 space may be the cause.
  constexpr std::array names{"nothing", "plain text", "a list", "a map of keys"};
  fail(fmt::format("expected {}{}, found {}", names.at(static_cast<std::size_t>(shape)),
                   key_.empty() ? "" : fmt::format(" for '{}'", key_),
                   names.at(static_cast<std::size_t>(shape_))));
}

std::string YamlNode::keyword() const { return lower_case(key_); }

const std::string& YamlNode::text() const {
  if (prose().find(stray_byte) != std::string::npos) fail(fmt::format("cannot read '{}'", text_));
  return text_;
}

const std::string& YamlNode::prose() const {
  expect(Shape::text);
  return text_;
}

bool YamlNode::is_flag() const {
  constexpr std::array words{"true", "True", "TRUE", "false", "False", "FALSE"};
  return is_text() && std::ranges::count(words, text_) > 0;
}

bool YamlNode::flag() const {
  if (!is_flag()) fail(fmt::format("'{}' must be true or false, not '{}'", key_, text()));
  return text_.front() == 't' || text_.front() == 'T';
}

std::size_t YamlNode::choice(const std::vector<std::string>& choices) const {
  const auto found = std::ranges::find(choices, text());
  if (found == choices.end()) fail(not_among(key_, text_, choices));
  return found - choices.begin();
}

const std::vector<YamlNode>& YamlNode::items() const {
  expect(Shape::list);
  return children_;
}

std::vector<std::string> YamlNode::texts() const {
  if (is_text()) return {text()};
  return transformed(items(), &YamlNode::text);
}

const std::vector<YamlNode>& YamlNode::members() const {
  expect(Shape::map);
  return children_;
}

const YamlNode* YamlNode::find(std::string_view key) const {
  const auto found = std::ranges::find(members(), lower_case(key), &YamlNode::keyword);
  return found == children_.end() ? nullptr : &*found;
}

const YamlNode& YamlNode::required(std::string_view key) const {
  const YamlNode* member = find(key);
  if (member == nullptr) {
    fail(fmt::format("the key '{}' is missing{}", key,
                     key_.empty() ? "" : fmt::format(" from '{}'", key_)));
  }
  return *member;
}

const std::vector<YamlNode>& YamlNode::section(std::string_view key) const {
  static const std::vector<YamlNode> none;
  const YamlNode* member = find(key);
  return member == nullptr || member->is_null() ? none : member->members();
}

std::string YamlNode::optional_text(std::string_view key) const {
  const YamlNode* member = find(key);
  return member == nullptr || member->is_null() ? "" : member->prose();
}

void YamlNode::refuse_key(const std::vector<std::string>& keys) const {
  if (is_null() && key_.find(':') != std::string::npos) {
    fail(fmt::format("'{}' needs a space after its colon", key_));
  }
  if (is_null()) {
    fail(
        fmt::format("stray '{}': inside {{ }} a comma ends the value; put text with commas in "
                    "quotes",
                    key_));
  }
  constexpr std::size_t most_listed = 30;
  fail(unknown("key", key_, keys) +
       (keys.size() > most_listed ? "" : "; allowed: " + join(keys, ", ")));
}

void YamlNode::allow_only(const std::vector<std::string>& keys) const {
  std::map<std::string, const YamlNode*> seen;
  for (const YamlNode& member : members()) {
    if (std::ranges::count(keys, member.keyword(), lower_case) == 0) member.refuse_key(keys);
    if (const auto [earlier, is_new] = seen.emplace(member.keyword(), &member); !is_new) {
      member.fail(fmt::format("the key '{}' is given twice, first as '{}' on line {}", member.key_,
                              earlier->second->key_, earlier->second->location_.line));
    }
  }
}

std::vector<const YamlNode*> YamlNode::members_named(const std::vector<std::string>& names) const {
  std::map<std::string_view, const YamlNode*> unused;
  for (const YamlNode& member : members()) unused[member.key_] = &member;
  auto named = transformed(names, [&](const std::string& name) {
    const auto found = unused.extract(name);
    return found ? found.mapped() : nullptr;
  });
  if (!unused.empty()) unused.begin()->second->refuse_key(names);
  return named;
}

void YamlNode::expect_file(std::vector<std::string> keys) const {
  // A later format may add keys, so this comes first.
  if (const YamlNode& format = required("format"); format.text() != "1") {
    format.fail(fmt::format("this version reads 'format: 1', not '{}'", format.text()));
  }
  if (const YamlNode& first = children_.front(); first.key_.find(' ') != std::string::npos) {
    first.fail(fmt::format("unknown key '{}'; put # before a title with a colon", first.key_));
  }
  keys.insert(keys.begin(), "format");
  allow_only(keys);
  Location place{location_.file};
  for (const std::string_view line : split(text_, '\n')) {
    ++place.line;
    const std::string word = lower_case(trim(line).substr(0, trim(line).find_first_of(" \t=,;:")));
    if (std::ranges::count(keys, word) == 0) continue;
    throw InputError(place, fmt::format("this line could be a title, or the key '{}' without its "
                                        "colon and space; put # before a title",
                                        word));
  }
}

}  // namespace recharm
