#include "lib/verdicts/relations/statements.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm::relations {

std::string key_of(const std::string& symbol) {
  std::string key = replaced(replaced(symbol, latex::thin_space, ""), "×", "");
  std::erase_if(key,
                [](char c) { return std::string_view(" {}()").find(c) != std::string_view::npos; });
  return key;
}

std::string_view lead_of(const latex::Paragraph& paragraph, const Printed& number) {
  const std::size_t from = number.begin - std::min<std::size_t>(number.begin, 300);
  const std::string_view before =
      std::string_view(paragraph.text).substr(from, number.begin - from);
  const std::size_t stop = before.rfind(". ");
  return stop == std::string_view::npos ? before : before.substr(stop);
}

std::vector<Statement> statements_of(const latex::PaperSource& paper) {
  std::vector<Statement> all;
  for (const latex::Paragraph& paragraph : paper.paragraphs) {
    for (const Printed& number : paragraph.numbers) {
      if (number.value)
        all.push_back({&number, *number.value, key_of(symbol_of(paragraph, number)), "",
                       paragraph.is_summary,
                       mentions(lead_of(paragraph, number),
                                {"alternative", "cross-check", "crosscheck", "control", " alone",
                                 " only", "without", "previous", "before", "instead", "separately",
                                 "simulat", "expected", "predict"})});
    }
  }
  for (std::size_t t = 0; t < paper.tables.size(); ++t) {
    const latex::Table& table = paper.tables[t];
    for (std::size_t i = table.head_rows; i < table.rows.size(); ++i) {
      const std::vector<latex::Cell>& cells = table.rows[i].cells;
      const auto has_own = [](const latex::Cell& cell) {
        return cell.number && !cell.is_continued;
      };
      const bool has_several = std::ranges::count_if(cells, has_own) > 1;
      const std::string symbol = key_of(table.row_label(i));
      for (std::size_t j = 1; j < cells.size(); ++j) {
        const std::optional<Printed>& number = cells[j].number;
        if (number && number->value && !cells[j].is_continued)
          all.push_back(
              {&*number, *number->value, symbol, has_several ? fmt::format("{}.{}", t, j) : ""});
      }
    }
  }
  std::ranges::sort(all, {}, &Statement::value);
  return all;
}

}  // namespace recharm::relations
