/// \file
/// Plain text for a terminal.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/document/document.h"

namespace recharm {

void write_plain(std::ostream& out, const std::vector<Block>& blocks);

/// `lead` and `text`, broken between words, with later lines indented as far as `lead`.
std::string wrapped(std::string_view lead, std::string_view text);

/// Columns that are as wide as their widest cell.
class Table {
 public:
  explicit Table(std::vector<std::string> heads) : rows_{std::move(heads)} {}

  /// A row may have fewer cells than there are heads.
  void add(std::vector<std::string> cells) { rows_.push_back(std::move(cells)); }
  bool empty() const { return rows_.size() == 1; }

  /// Leaves out a column that has a head and nothing else.
  void write(std::ostream& out, std::string_view indent = "") const;

 private:
  std::vector<std::vector<std::string>> rows_;
};

/// Writes `lead` and `text`, broken between words, with later lines indented as far as `lead`.
void write_paragraph(std::ostream& out, std::string_view lead, std::string_view text);

}  // namespace recharm
