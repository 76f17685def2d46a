#include "lib/base/columns/table_reader.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {

TableReader::TableReader(TableInput input, const HeaderClue& clue, const Renames& renames)
    : input_(std::move(input)) {
  const auto includes = [&](const std::string& name) {
    return clue.includes(name) || std::ranges::any_of(renames, [&](const auto& rename) {
             return folded_name(rename.first) == name;
           });
  };
  columns_ = input_.open({clue.description, includes});
  written_ = columns_->names();
  names_ = transformed(written_, folded_name);

  std::map<std::size_t, std::string> new_names;
  for (const auto& [old_name, new_name] : renames) {
    if (!has(old_name)) {
      throw InputError(
          header_location(),
          fmt::format("there is no column '{}' for {}; {}", excerpt(old_name), option("rename"),
                      !new_name.empty() && has(new_name)
                          ? "if that is the new name, put it after the ="
                          : "the nearest is '" + excerpt(nearest(old_name, written_)) + "'"));
    }
    if (!new_names.emplace(place_of(old_name), folded_name(new_name)).second)
      throw InputError(header_location(), "'" + excerpt(old_name) + "' is renamed twice");
  }
  for (const auto& [column, name] : new_names) std::ranges::replace(names_, name, "");
  for (const auto& [column, name] : new_names) names_[column] = name;
}

std::string TableReader::spelling(std::size_t column) const {
  return lower_case(written_[column]) == names_[column] ? written_[column] : names_[column];
}

bool TableReader::is_renamed(std::size_t column) const {
  return names_[column] != folded_name(written_[column]);
}

bool TableReader::has(std::string_view name) const {
  const std::string folded = folded_name(as_utf8(name));
  if (std::ranges::count(names_, folded) > 0) return true;
  // Or `charge` with a Latin-1 space behind it would be ignored, and `µ_px` be missed for no clear cause.
  const auto ascii = [](std::string text) {
    std::erase_if(text, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
    return text;
  };
  for (const std::string& own : names_) {
    if (own.find(stray_byte) != std::string::npos && ascii(own) == ascii(folded))
      throw InputError(header_location(),
                       fmt::format("cannot read the name of the column '{}'", own));
  }
  return false;
}

std::size_t TableReader::place_of(const std::string& name) const {
  const auto first = std::ranges::find(names_, folded_name(as_utf8(name)));
  if (!has(name)) {
    throw InputError(header_location(),
                     fmt::format("the column '{}' is missing; the header has '{}'", excerpt(name),
                                 excerpt(join(written_, ","))));
  }
  const auto second = std::find(first + 1, names_.end(), *first);
  if (second != names_.end()) {
    throw InputError(
        header_location(),
        fmt::format("the column '{}' is given twice, as cells {} and {}", excerpt(name),
                    first - names_.begin() + 1, second - names_.begin() + 1));
  }
  return first - names_.begin();
}

void TableReader::read(const std::vector<std::string>& wanted, const TakeRows& take) {
  const auto columns = transformed(wanted, std::bind_front(&TableReader::place_of, this));
  // A misspelt new name would drop the column unnoticed.
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (names_[i].empty() || !is_renamed(i) || std::ranges::count(columns, i) > 0) continue;
    throw InputError(header_location(),
                     fmt::format("'{}' is renamed to '{}', but no column of that name is read",
                                 excerpt(written_[i]), excerpt(names_[i])));
  }
  columns_->read(columns, [&](TableRows rows) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::vector<double>& numbers = rows.numbers[i];
      const auto bad = std::ranges::find_if(numbers, [](double x) { return !std::isfinite(x); });
      if (bad == numbers.end()) continue;
      throw InputError({file(), rows.lines[bad - numbers.begin()]},
                       fmt::format("column '{}': '{}' is not a finite number",
                                   excerpt(written_[columns[i]]), *bad));
    }
    return take(std::move(rows));
  });
}

TableRows TableReader::read(const std::vector<std::string>& wanted) {
  TableRows all{std::vector<std::vector<double>>(wanted.size())};
  read(wanted, [&](TableRows chunk) -> Finish {
    return [&, rows = std::move(chunk)] {
      for (std::size_t i = 0; i < wanted.size(); ++i)
        all.numbers[i].insert(all.numbers[i].end(), rows.numbers[i].begin(), rows.numbers[i].end());
      all.lines.insert(all.lines.end(), rows.lines.begin(), rows.lines.end());
    };
  });
  return all;
}

}  // namespace recharm
