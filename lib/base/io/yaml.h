/// \file
/// A strict reader of YAML whose errors give file and line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/io/error.h"

namespace recharm {

/// One value of a YAML document. Scalars keep their text, so that `0.10` keeps its digits.
/// Each accessor throws an InputError with file and line if the value has another shape.
class YamlNode {
 public:
  /// Reads one document. Beyond YAML, it takes a title above `format:`, tabs as indentation,
  /// decimal commas inside `{ }` and `[ ]`, and LaTeX in double quotes. It refuses what plain YAML
  /// would silently misread or expand: a key that is given twice, aliases, an unclosed quote and a second document.
  /// \param file the name that errors give
  /// \throws InputError with file, line and cause, also past a limit on size or depth
  static YamlNode parse(std::string_view text, const std::string& file);

  const Location& location() const { return location_; }
  /// The key under which this value stands in its map, if it does.
  const std::string& key() const { return key_; }
  /// The same in lower case. The keys of a format may be typed in any case, unlike a user's names.
  std::string keyword() const;

  bool is_null() const { return shape_ == Shape::null; }
  bool is_text() const { return shape_ == Shape::text; }
  bool is_map() const { return shape_ == Shape::map; }
  bool is_flag() const;

  /// A name or a number, folded into one line. It may hold no stray byte.
  const std::string& text() const;
  /// The same for words that are only shown, in which a stray byte does no harm.
  const std::string& prose() const;
  /// `true` or `false`, in any of YAML's three spellings.
  bool flag() const;
  /// The place of a scalar among `choices`.
  std::size_t choice(const std::vector<std::string>& choices) const;
  const std::vector<YamlNode>& items() const;
  /// A list of scalars; a single scalar counts as a list of one.
  std::vector<std::string> texts() const;
  /// A map's values in the order of the file; each knows its key().
  const std::vector<YamlNode>& members() const;

  /// The member with each of a user's `names`, or nullptr. It refuses any other member.
  std::vector<const YamlNode*> members_named(const std::vector<std::string>& names) const;

  /// The member `key` of a map, in any letter case, or nullptr.
  const YamlNode* find(std::string_view key) const;
  const YamlNode& required(std::string_view key) const;
  /// The members of the member `key`; none if that is missing or empty.
  const std::vector<YamlNode>& section(std::string_view key) const;
  /// The prose() of the member `key`, or "" if that is missing or empty.
  std::string optional_text(std::string_view key) const;
  /// Refuses any other key, and names the nearest of these. No two may differ only in case.
  void allow_only(const std::vector<std::string>& keys) const;
  /// Refuses a document unless it has `format: 1` and otherwise only these keys.
  void expect_file(std::vector<std::string> keys) const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  friend class YamlBuilder;
  enum class Shape : std::uint8_t { null, text, list, map };

  void expect(Shape shape) const;
  [[noreturn]] void refuse_key(const std::vector<std::string>& keys) const;

  Shape shape_ = Shape::null;
  Location location_;
  std::string key_;
  std::string text_;  // Of a whole document, its title.
  std::vector<YamlNode> children_;
};

}  // namespace recharm
