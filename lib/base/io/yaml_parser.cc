// From text to a YamlNode, through the events of yaml-cpp.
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

#include "lib/base/io/text.h"
#include "lib/base/io/text_pieces.h"
#include "lib/base/io/yaml.h"
#include "lib/base/io/yaml_layout.h"

namespace recharm {
namespace {

constexpr std::size_t largest_yaml = 16'000'000;
constexpr std::size_t most_yaml_values = 1'000'000;
constexpr std::size_t deepest_yaml = 32;
constexpr std::size_t longest_yaml_text = 100'000;
// yaml-cpp holds back a { } or [ ] that could be a key, at up to 300 bytes for each byte of it.
constexpr std::streamsize longest_look_ahead = 1'000'000;

// Text that refuses to be read far beyond the last value that was made of it.
class RationedText final : public std::stringbuf {
 public:
  explicit RationedText(const std::string& text) : std::stringbuf(text, std::ios::in) {}

  void renew() { ahead_ = 0; }

 protected:
  std::streamsize xsgetn(char* out, std::streamsize count) override {
    ahead_ += count;
    if (ahead_ > longest_look_ahead) {
      throw InputError(
          fmt::format("after this line, a value, a comment or a pair of brackets is "
                      "longer than the limit of {} bytes",
                      longest_look_ahead));
    }
    return std::stringbuf::xsgetn(out, count);
  }

 private:
  std::streamsize ahead_ = 0;
};

// Whether the last word of `text` is digits alone, with any sign or bracket before them.
bool ends_in_whole_number(std::string_view text) {
  const std::size_t before = text.find_last_not_of("0123456789");
  return before == std::string_view::npos ? !text.empty()
                                          : before + 1 < text.size() && text[before] != '.' &&
                                                text[before] != '_' && !is_letter(text[before]);
}

}  // namespace

// Builds the tree from yaml-cpp's events, because its own tree has already lost duplicate keys.
class YamlBuilder final : public YAML::EventHandler {
 public:
  YamlBuilder(std::string_view text, const std::string& file, RationedText& source)
      : text_(text), source_(&source), last_{file, 1} {
    root_.location_ = last_;
  }

  YamlNode take_root() { return std::move(root_); }
  const Location& last_location() const { return last_; }

  void OnDocumentStart(const YAML::Mark& mark) override { document_start_ = mark; }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    YamlNode null = node(Shape::null, mark);
    // An empty document, as after a closing ---, is none.
    if (!stack_.empty()) add(std::move(null), lead_of(mark));
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    throw InputError(locate(mark), "aliases (*name) are not allowed; write the value out");
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    YamlNode scalar = node(Shape::text, mark);
    if (value.size() > longest_yaml_text) {
      scalar.fail(fmt::format("this text is longer than the limit of {} bytes", longest_yaml_text));
    }
    scalar.text_ = one_line(replaced(value, {&hidden_backslash, 1}, "\\"));
    add(std::move(scalar), lead_of(mark));
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/,
                       YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override {
    open(Shape::list, mark);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Shape::map, mark);
  }
  void OnMapEnd() override { close(); }

 private:
  using Shape = YamlNode::Shape;

  // What stands just before a value.
  enum class Lead : std::uint8_t {
    other,
    space,
    comma_in_digits,  // As before the 4 of 0,4.
  };

  struct Open {
    YamlNode node;
    Lead lead = Lead::other;
    std::vector<Lead> leads;  // Of the items of a list.
    std::optional<YamlNode> waiting_key;
    Lead key_lead = Lead::other;
    std::map<std::string, int> line_of_key;
  };

  Lead lead_of(const YAML::Mark& mark) const {
    const auto place = static_cast<std::size_t>(mark.pos);
    if (place < 2 || place >= text_.size()) return Lead::other;
    if (text_[place - 1] == ' ' || text_[place - 1] == '\t') return Lead::space;
    const bool is_in_digits =
        is_digit(text_[place - 2]) && text_[place - 1] == ',' && is_digit(text_[place]);
    return is_in_digits ? Lead::comma_in_digits : Lead::other;
  }

  const Location& locate(const YAML::Mark& mark) {
    last_.line = mark.line + 1;
    return last_;
  }

  YamlNode node(Shape shape, const YAML::Mark& mark) {
    if (shape != Shape::null && !root_.is_null()) {
      throw InputError(locate(document_start_),
                       "a second YAML document starts here; a file holds one");
    }
    YamlNode made;
    made.shape_ = shape;
    made.location_ = locate(mark);
    source_->renew();
    if (++count_ > most_yaml_values) {
      made.fail(fmt::format("the file passes the limit of {} keys and values", most_yaml_values));
    }
    return made;
  }

  void open(Shape shape, const YAML::Mark& mark) {
    stack_.push_back({node(shape, mark), lead_of(mark)});
    if (stack_.size() > deepest_yaml) {
      throw InputError(last_, fmt::format("nested over {} deep, which is the limit", deepest_yaml));
    }
  }

  void close() {
    Open finished = std::move(stack_.back());
    stack_.pop_back();
    join_decimal_commas(finished.node.children_, finished.leads);
    add(std::move(finished.node), finished.lead);
  }

  // In [0,4, 1,5] the spaces show which commas part the items. In [4,15] all do, as YAML has it.
  static void join_decimal_commas(std::vector<YamlNode>& items, const std::vector<Lead>& leads) {
    if (leads.empty() || std::find(leads.begin() + 1, leads.end(), Lead::space) == leads.end())
      return;
    std::vector<YamlNode> joined;
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (i > 0 && leads[i] == Lead::comma_in_digits && items[i].is_text() &&
          ends_in_whole_number(joined.back().text_)) {
        joined.back().text_ += "," + items[i].text_;
      } else {
        joined.push_back(std::move(items[i]));
      }
    }
    items = std::move(joined);
  }

  void add(YamlNode child, Lead lead) {
    if (stack_.empty()) {
      root_ = std::move(child);
      return;
    }
    Open& parent = stack_.back();
    if (!parent.node.is_map()) {
      parent.node.children_.push_back(std::move(child));
      parent.leads.push_back(lead);
    } else if (parent.waiting_key) {
      const YamlNode key = std::move(*parent.waiting_key);
      parent.waiting_key.reset();
      add_member(parent, key, std::move(child));
    } else {
      if (!child.is_text()) child.fail("a key must be plain text");
      child.text();  // It refuses a stray byte.
      parent.waiting_key = std::move(child);
      parent.key_lead = lead;
    }
  }

  static void add_member(Open& map, const YamlNode& key, YamlNode value) {
    std::vector<YamlNode>& members = map.node.children_;
    // YAML takes the 4 of {magnitude: 0,4} for a key with no value.
    if (map.key_lead == Lead::comma_in_digits && value.is_null() && !members.empty() &&
        members.back().is_text()) {
      members.back().text_ += "," + key.text_;
      return;
    }
    const auto [earlier, is_new] = map.line_of_key.emplace(key.text_, key.location_.line);
    if (!is_new) {
      key.fail(
          fmt::format("the key '{}' is given twice, first on line {}", key.text_, earlier->second));
    }
    value.key_ = key.text_;
    // People look for a value on the line of its key.
    value.location_ = key.location_;
    members.push_back(std::move(value));
  }

  std::string_view text_;
  RationedText* source_;
  std::size_t count_ = 0;
  Location last_;
  YAML::Mark document_start_;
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
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> causes{{
      {"-\t", "has a tab after its dash, where YAML needs a space"},
      {"\u00a0", "has a no-break space, where YAML needs a plain one"},
      {"```", "has a Markdown fence"},
      {stray_byte, "has a \ufffd"},
  }};
  for (const auto& [mark, cause] : causes) {
    const std::size_t found = text.find(mark);
    if (found == std::string_view::npos) continue;
    return fmt::format("; line {} {}", 1 + std::ranges::count(text.substr(0, found + 1), '\n'),
                       cause);
  }
  return "";
}

}  // namespace

YamlNode YamlNode::parse(std::string_view text, const std::string& file) {
  if (text.size() > largest_yaml) {
    throw InputError({file}, fmt::format("it is larger than the limit of {} bytes", largest_yaml));
  }
  // A file that is built in comes as its bytes.
  const std::string decoded = as_utf8(TextPieces(text, file).next(SIZE_MAX));
  const std::string_view title = title_of_yaml(decoded);
  std::string plain = with_latex_hidden(without_indenting_tabs(
      std::string(std::ranges::count(title, '\n'), '\n') + decoded.substr(title.size()), file));
  // yaml-cpp lets an unclosed quote swallow the rest of a file that ends in a line break.
  plain.resize(plain.find_last_not_of(" \t\r\n") + 1);

  RationedText source(plain);
  std::istream stream(&source);
  YamlBuilder builder(plain, file, source);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const InputError& error) {
    if (error.has_location()) throw;
    throw InputError(builder.last_location(), error.what());
  } catch (const YAML::Exception& error) {
    if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
      throw InputError(builder.last_location(), "a quote on or after this line is never closed");
    }
    throw InputError({file, error.mark.line + 1},
                     "not valid YAML: " + error.msg + likely_cause(plain, error.msg));
  }
  YamlNode root = builder.take_root();
  if (root.is_map()) root.text_ = title;
  return root;
}

}  // namespace recharm
