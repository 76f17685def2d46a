#include "lib/base/columns/csv.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "lib/base/columns/csv_cell.h"
#include "lib/base/columns/csv_row.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// Text and numbers of this size stay in the second-level cache.
constexpr std::size_t piece_size = 256U << 10U;
constexpr std::size_t longest_head = 4 * longest_line;

// The length of `text` up to a row whose quotes are not closed. A cell may run over several lines.
std::size_t whole_rows_of(std::string_view text, char separator) {
  if (text.find('"') == std::string_view::npos) return text.size();
  std::size_t end = 0;
  for (std::vector<std::string_view> cells; end < text.size();) {
    const std::string_view line = first_line(text.substr(end));
    const std::optional<std::string_view> row =
        comment_in(line) ? line : split_row(text.substr(end), separator, cells);
    if (!row) break;
    end += row->size();
  }
  return end;
}

}  // namespace

CsvTable::CsvTable(TextPieces text, const HeaderClue& clue, const Renames& renames,
                   const TableLimits& limits)
    : text_(std::move(text)), limits_(limits) {
  read_head();
  std::vector<std::string> old_names;
  for (const auto& [old_name, new_name] : renames) old_names.push_back(old_name);
  const HeaderClue renamed = any_of_names(old_names);
  const auto includes = [&](const std::string& name) {
    return clue.includes(name) || renamed.includes(name);
  };
  header_ = find_header(titles_, file(), {clue.description, includes});
  if (header_.names.size() > limits_.columns) {
    throw InputError(header_location(),
                     fmt::format("the header has {} columns, and the limit is {}",
                                 header_.names.size(), limits_.columns));
  }
  pending_ = {titles_.substr(header_.end), header_.line + 1};
  titles_ = titles_.substr(0, header_.end);
  rename(renames);
}

// As much as find_header() may look at.
void CsvTable::read_head() {
  for (int lines = 0, titles = 0;
       lines <= most_head_lines && titles <= most_title_lines && titles_.size() < longest_head;) {
    const std::string more = more_text();
    if (more.empty()) break;
    for (std::string_view rest = more; !rest.empty(); ++lines) {
      titles += comment_in(first_line(rest)) ? 0 : 1;
      rest.remove_prefix(first_line(rest).size());
    }
    titles_ += more;
  }
}

void CsvTable::rename(const Renames& renames) {
  names_ = header_.names;
  std::map<std::size_t, std::string> new_names;
  for (const auto& [old_name, new_name] : renames) {
    if (!has(old_name)) {
      throw InputError(header_location(),
                       fmt::format("there is no column '{}' for --rename; {}", excerpt(old_name),
                                   !new_name.empty() && has(new_name)
                                       ? "if that is the new name, put it after the ="
                                       : "the nearest is '" +
                                             excerpt(nearest(old_name, header_.written)) + "'"));
    }
    if (!new_names.emplace(place_of(old_name), folded_name(new_name)).second)
      throw InputError(header_location(), "'" + excerpt(old_name) + "' is renamed twice");
  }
  for (const auto& [column, name] : new_names) std::ranges::replace(names_, name, "");
  for (const auto& [column, name] : new_names) names_[column] = name;
}

std::string CsvTable::spelling(std::size_t column) const {
  const std::string& written = header_.written[column];
  return lower_case(written) == names_[column] ? written : names_[column];
}

bool CsvTable::has(std::string_view name) const {
  return std::ranges::find(names_, folded_name(name)) != names_.end();
}

std::size_t CsvTable::place_of(const std::string& name) const {
  const auto first = std::ranges::find(names_, folded_name(name));
  if (first == names_.end()) {
    throw InputError(header_location(),
                     fmt::format("the column '{}' is missing; the header has '{}'", excerpt(name),
                                 excerpt(join(header_.written, ","))));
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

CsvRows CsvTable::rows(const std::vector<std::string>& wanted) const {
  std::vector<std::size_t> columns(wanted.size());
  std::ranges::transform(wanted, columns.begin(),
                         [&](const std::string& name) { return place_of(name); });
  // A misspelt new name would drop the column unnoticed.
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (names_[i].empty() || !is_renamed(i) || std::ranges::count(columns, i) > 0) continue;
    throw InputError(header_location(),
                     fmt::format("'{}' is renamed to '{}', but no column of that name is read",
                                 excerpt(header_.written[i]), excerpt(names_[i])));
  }
  return {file(), header_, std::move(columns), titles_, limits_};
}

std::string CsvTable::more_text() {
  std::string text = text_.next(piece_size);
  bytes_ += text.size();
  if (bytes_ > limits_.bytes) {
    throw InputError({file()},
                     fmt::format("the table has more than the limit of {} bytes", limits_.bytes));
  }
  return text;
}

CsvPiece CsvTable::next_piece() {
  CsvPiece piece = std::exchange(pending_, {});
  std::size_t end = 0;
  do {
    const std::string more = more_text();
    piece.text += more;
    end = more.empty() ? piece.text.size() : whole_rows_of(piece.text, header_.separator);
    // A quote that is still open after so much will be reported as such.
    if (end == 0 && piece.text.size() > longest_line) end = piece.text.size();
  } while (end == 0 && !piece.text.empty());
  pending_.text = piece.text.substr(end);
  piece.text.resize(end);
  pending_.line = piece.line + static_cast<int>(count_lines(piece.text));
  if (pending_.line - 1 > limits_.lines) {
    throw InputError({file()},
                     fmt::format("the table has more than the limit of {} lines", limits_.lines));
  }
  return piece;
}

CsvColumns CsvTable::read(const std::vector<std::string>& wanted) {
  CsvRows seen = rows(wanted);
  CsvColumns all{std::vector<std::vector<double>>(wanted.size())};
  const auto append = [](auto& to, const auto& more) {
    to.insert(to.end(), more.begin(), more.end());
  };
  for (CsvPiece piece = next_piece(); !piece.text.empty(); piece = next_piece()) {
    CsvRows reader = seen;
    const CsvColumns part = reader.read(piece);
    seen.follow_with(reader);
    for (std::size_t i = 0; i < wanted.size(); ++i) append(all.numbers[i], part.numbers[i]);
    append(all.lines, part.lines);
  }
  seen.finish();
  return all;
}

}  // namespace recharm
