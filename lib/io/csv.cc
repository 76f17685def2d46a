#include "lib/io/csv.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "lib/io/csv_cell.h"
#include "lib/io/text.h"

namespace recharm {

CsvTable::CsvTable(std::string_view text, std::string file,
                   const std::vector<std::string>& expected)
    : text_(text), file_(std::move(file)), header_(find_header(text, file_, expected)) {}

bool CsvTable::has(std::string_view name) const {
  return std::ranges::find(names(), folded_name(name)) != names().end();
}

CsvRows CsvTable::rows(const std::vector<std::string>& wanted) const {
  std::vector<CsvRows::Column> columns;
  for (const std::string& name : wanted) {
    const auto first = std::ranges::find(names(), folded_name(name));
    if (first == names().end()) {
      throw InputError(header_location(),
                       fmt::format("the column '{}' is missing; the header has '{}'", excerpt(name),
                                   excerpt(join(names(), ","))));
    }
    const auto second = std::find(first + 1, names().end(), *first);
    if (second != names().end()) {
      throw InputError(
          header_location(),
          fmt::format("the column '{}' is given twice, as cells {} and {}", excerpt(name),
                      first - names().begin() + 1, second - names().begin() + 1));
    }
    columns.push_back({name, static_cast<std::size_t>(first - names().begin())});
  }
  return {file_, header_, std::move(columns), text_};
}

CsvColumns CsvTable::read(const std::vector<std::string>& wanted) const {
  CsvRows reader = rows(wanted);
  CsvColumns table = reader.read(text_.substr(header_.end), header_.line + 1);
  reader.finish();
  return table;
}

}  // namespace recharm
