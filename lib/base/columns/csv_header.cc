#include "lib/base/columns/csv_header.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "lib/base/columns/csv_cell.h"
#include "lib/base/columns/csv_row.h"
#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// Blanks come last, because they also pad the others.
constexpr std::array separators{',', ';', '\t', blanks};

bool is_unit_label(std::string_view name) {
  const std::string_view symbol = name.substr(0, name.find('/'));
  return name.starts_with('[') || name.starts_with('(') || symbol == "mev" || symbol == "gev";
}

// The names that `line` would give to the columns.
CsvHeader names_in(std::string_view line, char separator) {
  CsvHeader header{.separator = separator};
  for (const std::string_view cell : cells_of(line, separator)) {
    const bool is_quoted = cell.data() != line.data() && *(cell.data() - 1) == '"';
    const std::string_view name = before_comment(cell);
    header.written.push_back(is_quoted ? replaced(name, "\"\"", "\"") : std::string(name));
    header.names.push_back(folded_name(header.written.back()));
    if (cell.find(" # ") != std::string_view::npos) break;
  }
  while (!header.names.empty() && header.names.back().empty()) header.names.pop_back();
  // As a second column under "mass, MeV", the unit would take the decimals of 1892,71.
  if (header.names.size() == 2 && is_unit_label(header.names.back())) header.names.pop_back();
  header.written.resize(header.names.size());
  return header;
}

struct CellKinds {
  std::vector<bool> are_numeric;
  std::size_t filled = 0;  // Up to the last that is not empty.
};

// A line as each separator would cut it. It is cut once, however many headers it is tried under.
using RowShape = std::map<char, CellKinds>;

RowShape shape_of(std::string_view line) {
  RowShape row;
  for (const char separator : separators) {
    auto& [are_numeric, filled] = row[separator];
    for (const std::string_view cell : cells_of(line, separator)) {
      const CellNumber number = read_cell(before_comment(cell));
      are_numeric.push_back(number.is_numeric());
      if (number.form != CellNumber::Form::empty) filled = are_numeric.size();
    }
  }
  return row;
}

struct Candidate {
  std::string_view names;
  char separator = ',';
  std::size_t width = 0;
  std::map<std::string, std::size_t> found;  // Expected names and their columns.
  bool is_comment = false;
  int line = 0;
  std::size_t end = 0;
  bool fits_first_row = false;

  // Titles and comments are words between blanks, so other separators speak for a header.
  auto rank() const {
    return std::tuple(found.size(), fits_first_row, !is_comment && separator != blanks);
  }
};

Candidate as_header(std::string_view line, const HeaderClue& clue) {
  Candidate best;
  for (const char separator : separators) {
    const std::vector<std::string> names = names_in(line, separator).names;
    Candidate trial{line, separator, names.size()};
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (clue.includes(replaced(names[i], stray_byte, ""))) trial.found.emplace(names[i], i);
    }
    if (trial.found.size() > best.found.size()) best = std::move(trial);
  }
  return best;
}

// numpy.savetxt writes its header as it is given, whatever separates the numbers.
char separator_of(const RowShape& row, const Candidate& candidate) {
  const auto width_with = [&](char separator) { return row.at(separator).are_numeric.size(); };
  if (!candidate.is_comment || width_with(candidate.separator) > 1) return candidate.separator;
  if (row.at(blanks).are_numeric == std::vector{true}) return candidate.separator;
  for (const char separator : separators) {
    if (candidate.width > 1 && width_with(separator) == candidate.width) return separator;
  }
  return candidate.separator;
}

bool is_row_of_any(std::string_view line, const std::vector<Candidate>& candidates) {
  if (candidates.empty()) return false;
  const RowShape row = shape_of(line);
  return std::ranges::any_of(candidates, [&](const Candidate& candidate) {
    const std::vector<bool>& are_numeric = row.at(separator_of(row, candidate)).are_numeric;
    return std::ranges::any_of(candidate.found, [&](const auto& column) {
      return column.second < are_numeric.size() && are_numeric[column.second];
    });
  });
}

CsvHeader choose(std::vector<Candidate> candidates, const RowShape& first_row,
                 const std::string& file) {
  for (Candidate& one : candidates) {
    const CellKinds& cells = first_row.at(separator_of(first_row, one));
    one.fits_first_row = cells.filled <= one.width && one.width <= cells.are_numeric.size();
  }
  // Among equals, the one that leaves no line of text among the rows.
  const Candidate& best = *std::ranges::max_element(candidates, {}, [](const Candidate& one) {
    return std::pair(one.rank(), one.is_comment ? 0 : one.line);
  });
  for (const Candidate& other : candidates) {
    if (other.rank() != best.rank() || other.found == best.found) continue;
    throw InputError(
        {file, best.line},
        fmt::format("either this line or line {} could be the header; remove one", other.line));
  }
  CsvHeader header = names_in(best.names, best.separator);
  header.separator = separator_of(first_row, best);
  header.line = best.line;
  header.end = best.end;
  return header;
}

}  // namespace

CsvHeader find_header(std::string_view text, const std::string& file, const HeaderClue& clue) {
  std::vector<Candidate> candidates;
  std::string_view first_row;
  std::size_t end = 0;
  for (int number = 1, titles = 0;
       end < text.size() && number <= most_head_lines && titles < most_title_lines; ++number) {
    const std::string_view line = first_line(text.substr(end));
    end += line.size();
    const std::optional<std::string_view> comment = comment_in(line);
    if (!comment) {
      if (is_row_of_any(line, candidates)) {
        first_row = line;
        break;
      }
      ++titles;
    }
    Candidate candidate = as_header(comment.value_or(line), clue);
    if (candidate.found.empty()) continue;
    // A comment above a header is only that. A line of text may be the header, or its title.
    if (!comment) std::erase_if(candidates, [](const Candidate& one) { return one.is_comment; });
    candidate.is_comment = comment.has_value();
    candidate.line = number;
    candidate.end = end;
    candidates.push_back(std::move(candidate));
  }
  if (!candidates.empty()) return choose(std::move(candidates), shape_of(first_row), file);

  if (trim(text).empty()) throw InputError({file}, "the file is empty");
  throw InputError({file}, fmt::format("found no header that names {}; the file begins with '{}'",
                                       clue.description, excerpt(trim(first_line(trim(text))))));
}

bool reorders(std::string_view line, const CsvHeader& header) {
  std::size_t least_size = header.names.size() - 1;
  for (const std::string& name : header.names) least_size += name.size();
  if (header.names.size() < 2 || line.size() < least_size) return false;
  const auto sorted = [](std::vector<std::string> names) {
    std::ranges::sort(names);
    return names;
  };
  return std::ranges::any_of(separators, [&](char separator) {
    const std::vector<std::string> names = names_in(line, separator).names;
    return names.size() == header.names.size() && names != header.names &&
           sorted(names) == sorted(header.names);
  });
}

}  // namespace recharm
