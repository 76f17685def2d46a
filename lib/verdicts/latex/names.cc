#include "lib/verdicts/latex/names.h"

#include <map>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm::latex {
namespace {

// Letters, digits and underscores, of which the first is a letter.
std::string slug(std::string_view label, const std::string& otherwise) {
  std::string name;
  for (const char sign : lower_case(label)) {
    const bool is_plain = is_letter(sign) || is_digit(sign);
    if (name.size() < 24 && (is_plain || (!name.empty() && name.back() != '_')))
      name += is_plain ? sign : '_';
  }
  if (name.ends_with('_')) name.pop_back();
  return name.empty() || !is_letter(name.front()) ? otherwise : name;
}

class Namer {
 public:
  explicit Namer(std::vector<Numeral>& numerals) : numerals_(numerals) {}

  void name(const Printed& number, std::string name, std::string what) {
    if (const int count = ++uses_[name]; count > 1) name += fmt::format(".n{}", count);
    if (number.exponent != 0) what += fmt::format(", in units of 1e{}", number.exponent);
    if (number.is_percent) what += ", in %";
    const auto give = [&](NumeralId id, const std::string& ending, const std::string& part) {
      numerals_[id].name = name + ending;
      numerals_[id].what =
          part.empty() || what.empty() ? part + what : fmt::format("{} of {}", part, what);
    };
    if (number.value) give(*number.value, "", "");
    if (number.aside) give(*number.aside, ".aside", "the second number");
    for (std::size_t k = 0; k < number.errors.size(); ++k) {
      const auto [up, down] = number.errors[k];
      const std::string ending = fmt::format(".error{}", k + 1);
      const std::string part = number.errors.size() > 1 ? fmt::format("error {}", k + 1) : "error";
      give(up, up == down ? ending : ending + "_up", (up == down ? "the " : "the upper ") + part);
      if (up != down) give(down, ending + "_down", "the lower " + part);
    }
  }

 private:
  std::vector<Numeral>& numerals_;
  std::map<std::string, int> uses_;
};

}  // namespace

void name_numerals(PaperSource& paper) {
  Namer namer(paper.numerals);
  for (std::size_t t = 0; t < paper.tables.size(); ++t) {
    const Table& table = paper.tables[t];
    for (std::size_t j = 0; j < table.width(); ++j) {
      const std::string column = excerpt(table.column_label(j));
      for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const Cell& cell = table.rows[i].cells[j];
        if (!cell.number || cell.is_continued) continue;
        const std::string row = excerpt(table.row_label(i));
        namer.name(
            *cell.number,
            fmt::format("table{}.{}.{}", t + 1, slug(row, fmt::format("row{}", i + 1)),
                        slug(column, fmt::format("column{}", j + 1))),
            row.empty() || column.empty() ? row + column : fmt::format("{}, {}", row, column));
      }
    }
  }
  for (std::size_t p = 0; p < paper.paragraphs.size(); ++p) {
    for (const Printed& number : paper.paragraphs[p].numbers) {
      const std::string symbol = excerpt(symbol_of(paper.paragraphs[p], number));
      namer.name(number, fmt::format("paragraph{}.{}", p + 1, slug(symbol, "number")), symbol);
    }
  }
}

}  // namespace recharm::latex
