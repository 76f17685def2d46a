#include "lib/io/yaml.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include "lib/io/text.h"

namespace recharm {

// Builds the tree from yaml-cpp's events, because its own tree has already lost duplicate keys.
class YamlBuilder final : public YAML::EventHandler {
 public:
  explicit YamlBuilder(const std::string& file) : last_{file, 1} { root_.location_ = last_; }

  YamlNode take_root() { return std::move(root_); }
  const Location& last_location() const { return last_; }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (std::exchange(started_, true)) {
      throw InputError(locate(mark), "a second YAML document starts here; a file holds one");
    }
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    add(node(Shape::null, mark));
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    throw InputError(locate(mark), "aliases (*name) are not allowed; write the value out");
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    YamlNode scalar = node(Shape::text, mark);
    scalar.text_ = one_line(value);
    add(std::move(scalar));
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/,
                       YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override {
    open(node(Shape::list, mark));
  }
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    open(node(Shape::map, mark));
  }
  void OnMapEnd() override { close(); }

 private:
  using Shape = YamlNode::Shape;
  static constexpr std::size_t max_depth = 32;

  struct Open {
    YamlNode node;
    std::optional<YamlNode> waiting_key;
    std::map<std::string, int> line_of_key;
  };

  const Location& locate(const YAML::Mark& mark) {
    last_.line = mark.line + 1;
    return last_;
  }

  YamlNode node(Shape shape, const YAML::Mark& mark) {
    YamlNode made;
    made.shape_ = shape;
    made.location_ = locate(mark);
    return made;
  }

  void open(YamlNode container) {
    if (stack_.size() == max_depth) container.fail(fmt::format("nested over {} deep", max_depth));
    stack_.push_back({std::move(container)});
  }

  void close() {
    YamlNode finished = std::move(stack_.back().node);
    stack_.pop_back();
    add(std::move(finished));
  }

  void add(YamlNode child) {
    if (stack_.empty()) {
      root_ = std::move(child);
      return;
    }
    Open& parent = stack_.back();
    if (parent.node.is_map() && !parent.waiting_key) {
      if (!child.is_text()) child.fail("a key must be plain text");
      const auto [earlier, is_new] = parent.line_of_key.emplace(child.text_, child.location_.line);
      if (!is_new) {
        child.fail(fmt::format("the key '{}' is given twice, first on line {}", child.text_,
                               earlier->second));
      }
      parent.waiting_key = std::move(child);
      return;
    }
    if (parent.waiting_key) {
      // People look for a value on the line of its key.
      child.key_ = parent.waiting_key->text_;
      child.location_ = parent.waiting_key->location_;
      parent.waiting_key.reset();
    }
    parent.node.children_.push_back(std::move(child));
  }

  Location last_;
  bool started_ = false;
  std::vector<Open> stack_;
  YamlNode root_;
};

namespace {

// yaml-cpp's messages do not name these common causes.
std::string likely_cause(std::string_view text, const std::string& message) {
  if (message == YAML::ErrorMsg::END_OF_MAP_FLOW || message == YAML::ErrorMsg::END_OF_SEQ_FLOW) {
    return "; inside { } or [ ], text with brackets or commas, such as a chain or LaTeX, goes in "
           "quotes";
  }
  if (message.starts_with(YAML::ErrorMsg::INVALID_ESCAPE) ||
      message == YAML::ErrorMsg::INVALID_HEX) {
    return "; LaTeX goes in single quotes, as double ones give a meaning to each backslash";
  }
  if (message == YAML::ErrorMsg::CHAR_IN_BLOCK)
    return "; text that starts with > or | goes in quotes";
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> causes{{
      {"\n\t", "is indented with a tab, where YAML needs spaces"},
      {"\u00a0", "has a no-break space, where YAML needs a plain one"},
      {"```", "has a Markdown fence"},
  }};
  for (const auto& [mark, cause] : causes) {
    const std::size_t found = text.find(mark);
    if (found == std::string_view::npos) continue;
    return fmt::format("; line {} {}", 1 + std::ranges::count(text.substr(0, found + 1), '\n'),
                       cause);
  }
  const bool has_old_line_ends = text.find('\r') < text.size() && text.find('\n') >= text.size();
  return has_old_line_ends ? "; its lines end in CR alone, where LF or CRLF is needed" : "";
}

}  // namespace

YamlNode YamlNode::parse(std::string_view text, const std::string& file) {
  // yaml-cpp lets an unclosed quote swallow the rest of a file that ends in a line break. Text
  // with zero bytes is UTF-16, which cannot be cut byte by byte.
  if (text.find('\0') == std::string_view::npos) {
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  }
  std::istringstream stream{std::string(text)};
  YamlBuilder builder(file);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
      throw InputError(builder.last_location(), "a quote on or after this line is never closed");
    }
    throw InputError({file, error.mark.line + 1},
                     "not valid YAML: " + error.msg + likely_cause(text, error.msg));
  }
  return builder.take_root();
}

void YamlNode::fail(std::string_view cause) const { throw InputError(location_, cause); }

void YamlNode::expect(Shape shape) const {
  if (shape_ == shape) return;
  constexpr std::array names{"nothing", "plain text", "a list", "a map of keys"};
  fail(fmt::format("expected {}{}, found {}", names.at(static_cast<std::size_t>(shape)),
                   key_.empty() ? "" : fmt::format(" for '{}'", key_),
                   names.at(static_cast<std::size_t>(shape_))));
}

const std::string& YamlNode::text() const {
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
  if (is_text()) return {text_};
  std::vector<std::string> all;
  for (const YamlNode& item : items()) all.push_back(item.text());
  return all;
}

const std::vector<YamlNode>& YamlNode::members() const {
  expect(Shape::map);
  return children_;
}

const YamlNode* YamlNode::find(std::string_view key) const {
  const auto found = std::ranges::find(members(), key, &YamlNode::key_);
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

void YamlNode::expect_format(std::string_view version) const {
  if (const YamlNode& format = required("format"); format.text() != version) {
    format.fail(fmt::format("this version reads 'format: {}', not '{}'", version, format.text()));
  }
}

std::string YamlNode::optional_text(std::string_view key) const {
  const YamlNode* member = find(key);
  return member == nullptr || member->is_null() ? "" : member->text();
}

void YamlNode::allow_only(const std::vector<std::string>& keys) const {
  for (const YamlNode& member : members()) {
    if (std::ranges::find(keys, member.key_) != keys.end()) continue;
    if (member.is_null() && member.key_.find(':') != std::string::npos) {
      member.fail(fmt::format("'{}' needs a space after its colon", member.key_));
    }
    if (member.is_null()) {
      member.fail(fmt::format(
          "stray '{}': inside {{ }} a comma ends the value; put text with "
          "commas in quotes, and write numbers with a decimal point and no comma of thousands",
          member.key_));
    }
    member.fail(
        fmt::format("{}; allowed: {}", unknown("key", member.key_, keys), join(keys, ", ")));
  }
}

}  // namespace recharm
