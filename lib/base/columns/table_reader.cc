#include "lib/base/columns/table_reader.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

void append_rows(const TableRows& rows, std::size_t count, TableRows& all) {
  for (std::size_t i = 0; i < all.numbers.size(); ++i)
    std::copy_n(rows.numbers[i].begin(), count, std::back_inserter(all.numbers[i]));
  std::copy_n(rows.lines.begin(), count, std::back_inserter(all.lines));
}

void keep_rows(const std::vector<std::size_t>& kept, TableRows& rows) {
  const auto keep = [&](auto& column) {
    for (std::size_t i = 0; i < kept.size(); ++i) column[i] = column[kept[i]];
    column.resize(kept.size());
  };
  std::ranges::for_each(rows.numbers, keep);
  keep(rows.lines);
}

}  // namespace

TableReader::TableReader(TableInput input, const HeaderClue& clue, const Renames& renames,
                         const std::vector<std::string>& cuts)
    : input_(std::move(input)) {
  for (const std::string& cut : cuts) at({option("cut")}, [&] { cuts_.emplace_back(cut); });
  clue_ = {clue.description, [includes = clue.includes, renames](const std::string& name) {
             return includes(name) || std::ranges::any_of(renames, [&](const auto& rename) {
                      return folded_name(rename.first) == name;
                    });
           }};
  columns_ = input_.open(clue_);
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

  for (const RowCut& cut : cuts_) {
    for (const std::string& name : cut.columns()) {
      if (has(name)) continue;
      throw InputError(header_location(),
                       fmt::format("there is no column '{}' for {}; the nearest is '{}'",
                                   excerpt(name), option("cut"), excerpt(nearest(name, written_))));
    }
  }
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
    const std::string header = join(written_, ",");
    throw InputError(
        header_location(),
        fmt::format("the column '{}' is missing; {}", excerpt(name),
                    excerpt(header) == header || columns_->header_line() > 0
                        ? "the header has '" + excerpt(header) + "'"
                        : "the nearest is '" + excerpt(nearest(name, written_)) + "'"));
  }
  const auto second = std::find(first + 1, names_.end(), *first);
  // Only in a text may two spellings of a name be a slip.
  if (second != names_.end() && columns_->header_line() == 0 &&
      std::ranges::count(written_, name) == 1)
    return std::ranges::find(written_, name) - written_.begin();
  if (second != names_.end()) {
    throw InputError(
        header_location(),
        fmt::format("the column '{}' is given twice, as cells {} and {}", excerpt(name),
                    first - names_.begin() + 1, second - names_.begin() + 1));
  }
  return first - names_.begin();
}

std::vector<std::size_t> TableReader::places_of(const std::vector<std::string>& wanted) const {
  return transformed(wanted, [&](const std::string& name) {
    if (const std::string fault = fault_of(name); !fault.empty()) throw InputError({file()}, fault);
    return place_of(name);
  });
}

std::vector<std::size_t> TableReader::with_those_of_cuts(std::vector<std::size_t> columns) const {
  for (const RowCut& cut : cuts_) {
    for (const std::size_t place : places_of(cut.columns())) {
      if (std::ranges::count(columns, place) == 0) columns.push_back(place);
    }
  }
  return columns;
}

void TableReader::read_selected(const std::vector<std::size_t>& columns, const TakeRows& take) {
  if (std::exchange(is_used_, true) && !columns_->can_be_read_again())
    columns_ = input_.open(clue_);
  if (cuts_.empty()) return columns_->read(columns, take);
  const std::vector<std::size_t> all = with_those_of_cuts(columns);
  const auto places =
      transformed(cuts_, [&](const RowCut& cut) { return places_of(cut.columns()); });
  std::atomic<std::size_t> seen = 0;
  std::atomic<std::size_t> passed = 0;
  columns_->read(all, [&](TableRows rows) {
    std::vector<std::size_t> kept(rows.size());
    std::iota(kept.begin(), kept.end(), 0);
    const auto start_of = [&](std::size_t place) -> const double* {
      return rows.numbers[std::ranges::find(all, place) - all.begin()].data();
    };
    for (std::size_t i = 0; i < cuts_.size(); ++i)
      cuts_[i].select(transformed(places[i], start_of), kept);
    seen += rows.size();
    passed += kept.size();
    rows.numbers.resize(columns.size());
    keep_rows(kept, rows);
    return take(std::move(rows));
  });
  if (seen > 0 && passed == 0)
    throw InputError({file()},
                     fmt::format("none of its {} rows passes {}", seen.load(), option("cut")));
}

void TableReader::read(const std::vector<std::string>& wanted, const TakeRows& take) {
  const std::vector<std::size_t> columns = places_of(wanted);
  // A misspelt new name would drop the column unnoticed.
  const std::vector<std::size_t> used = with_those_of_cuts(columns);
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (names_[i].empty() || !is_renamed(i) || std::ranges::count(used, i) > 0) continue;
    throw InputError(header_location(),
                     fmt::format("'{}' is renamed to '{}', but no column of that name is read",
                                 excerpt(written_[i]), excerpt(names_[i])));
  }
  read_selected(columns, [&](TableRows rows) {
    if (rows.file.empty()) rows.file = file();
    std::size_t row = rows.size();
    std::size_t column = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const double* const start = rows.numbers[i].data();
      const double* const bad =
          std::find_if(start, start + row, [](double x) { return !std::isfinite(x); });
      if (bad != start + row) std::tie(row, column) = std::pair(bad - start, i);
    }
    if (row == rows.size()) return take(std::move(rows));
    throw InputError({rows.file, rows.lines[row]},
                     fmt::format("column '{}': '{}' is not a finite number",
                                 excerpt(written_[columns[column]]), rows.numbers[column][row]));
  });
}

TableRows TableReader::read(const std::vector<std::string>& wanted) {
  TableRows all{std::vector<std::vector<double>>(wanted.size())};
  read(wanted, [&](TableRows chunk) -> Finish {
    return [&, rows = std::move(chunk)] { append_rows(rows, rows.size(), all); };
  });
  return all;
}

TableRows TableReader::first_rows(const std::vector<std::string>& wanted, std::size_t count) {
  struct Enough : std::exception {};
  TableRows first{std::vector<std::vector<double>>(wanted.size())};
  try {
    read_selected(places_of(wanted), [&](TableRows chunk) -> Finish {
      return [&, rows = std::move(chunk)] {
        append_rows(rows, std::min(rows.size(), count - first.size()), first);
        if (first.size() == count) throw Enough();
      };
    });
  } catch (const Enough&) {
    return first;
  }
  return first;
}

}  // namespace recharm
