#include "lib/io/csv_header.h"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "lib/io/csv_cell.h"
#include "lib/io/csv_row.h"
#include "lib/io/error.h"
#include "lib/io/text.h"

namespace recharm {
namespace {

// Blanks come last, because they also pad the others.
constexpr std::array separators{',', ';', '\t', blanks};

struct Candidate {
  CsvHeader header;
  bool is_comment = false;
  std::vector<std::pair<std::string, std::size_t>> found;  // Expected names and their columns.
  bool fits_first_row = false;

  auto rank() const { return std::tuple(found.size(), fits_first_row); }
};

Candidate as_header(std::string_view line, const std::vector<std::string>& expected) {
  Candidate best;
  for (const char separator : separators) {
    Candidate trial{{names_in(line, separator), separator}};
    const std::vector<std::string>& names = trial.header.names;
    for (const std::string& name : expected) {
      const auto place = std::ranges::find(names, folded_name(name));
      if (place != names.end()) trial.found.emplace_back(name, place - names.begin());
    }
    if (trial.found.size() > best.found.size()) best = std::move(trial);
  }
  return best;
}

// numpy.savetxt writes its header as it is given, whatever separates the numbers.
char separator_of(std::string_view row, const Candidate& candidate) {
  const CsvHeader& header = candidate.header;
  if (!candidate.is_comment || cells_of(row, header.separator).size() > 1) return header.separator;
  for (const char separator : separators) {
    if (header.names.size() > 1 && cells_of(row, separator).size() == header.names.size()) {
      return separator;
    }
  }
  return header.separator;
}

bool is_row_of(std::string_view line, const Candidate& candidate) {
  const std::vector<std::string_view> cells = cells_of(line, separator_of(line, candidate));
  return std::ranges::any_of(candidate.found, [&](const auto& column) {
    return column.second < cells.size() &&
           read_cell(before_comment(cells[column.second])).is_numeric();
  });
}

CsvHeader choose(std::vector<Candidate> candidates, std::string_view first_row,
                 const std::string& file) {
  for (Candidate& candidate : candidates) {
    CsvHeader& header = candidate.header;
    header.separator = separator_of(first_row, candidate);
    candidate.fits_first_row = names_in(first_row, header.separator).size() == header.names.size();
  }
  const Candidate& best = *std::ranges::max_element(candidates, {}, &Candidate::rank);
  for (const Candidate& other : candidates) {
    if (other.rank() != best.rank() || other.found == best.found) continue;
    throw InputError({file, best.header.line},
                     fmt::format("either this line or line {} could be the header; remove one",
                                 other.header.line));
  }
  return best.header;
}

}  // namespace

std::vector<std::string> names_in(std::string_view line, char separator) {
  std::vector<std::string> names;
  for (const std::string_view cell : cells_of(line, separator)) {
    names.push_back(folded_name(before_comment(cell)));
  }
  while (!names.empty() && names.back().empty()) names.pop_back();
  return names;
}

CsvHeader find_header(std::string_view text, const std::string& file,
                      const std::vector<std::string>& expected) {
  std::vector<Candidate> candidates;
  std::string_view first_row;
  std::size_t end = 0;
  for (int number = 1, titles = 0; end < text.size() && titles < most_title_lines; ++number) {
    const std::string_view line = first_line(text.substr(end));
    end += line.size();
    const std::optional<std::string_view> comment = comment_in(line);
    if (!comment) {
      if (std::ranges::any_of(candidates, [&](const auto& one) { return is_row_of(line, one); })) {
        first_row = line;
        break;
      }
      ++titles;
    }
    Candidate candidate = as_header(comment.value_or(line), expected);
    if (candidate.found.empty()) continue;
    // Under an earlier header, this line would be a row of text.
    if (!comment) candidates.clear();
    candidate.is_comment = comment.has_value();
    candidate.header.line = number;
    candidate.header.end = end;
    candidates.push_back(std::move(candidate));
  }
  if (!candidates.empty()) return choose(std::move(candidates), first_row, file);

  if (trim(text).empty()) throw InputError({file}, "the file is empty");
  throw InputError(
      {file}, fmt::format("found no header that names {}; the file begins with '{}'",
                          excerpt(join(expected, ",")), excerpt(trim(first_line(trim(text))))));
}

bool reorders(std::string_view line, const CsvHeader& header) {
  return std::ranges::any_of(separators, [&](char separator) {
    const std::vector<std::string> names = names_in(line, separator);
    return names != header.names && std::ranges::is_permutation(names, header.names);
  });
}

}  // namespace recharm
