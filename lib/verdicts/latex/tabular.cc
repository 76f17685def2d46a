#include "lib/verdicts/latex/tabular.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "lib/base/io/text.h"

namespace recharm::latex {
namespace {

constexpr std::size_t most_columns = 100;

struct Column {
  std::string joint;      // What `@{...}` prints before it, if that joins it to the column before.
  bool is_tight = false;  // Whether `@{}` stands before it.
  char mark = 0;          // What dcolumn prints as `printed`.
  std::string printed;
};

void read_columns(TokenSpan specification, const ColumnTypes& types, std::vector<Column>& columns,
                  Column& next, int depth = 0) {
  for (Cursor cursor(specification);
       !cursor.empty() && columns.size() < most_columns && depth < 3;) {
    const Token& token = cursor.take();
    if (token.is('@') || token.is('!')) {
      const std::string text(
          trim(replaced(plain_text(cursor.argument()).characters, thin_space, "")));
      if (text == "±" || text == "." || text == "×") next.joint = text;
      next.is_tight = text.empty();
    } else if (token.is('*')) {
      const auto count = std::min(
          exactly<std::size_t>(characters_of(cursor.argument())).value_or(1), most_columns);
      const TokenSpan repeated = cursor.argument();
      for (std::size_t i = 0; i < count; ++i)
        read_columns(repeated, types, columns, next, depth + 1);
    } else if (token.is('>') || token.is('<')) {
      cursor.argument();
    } else if (const auto own = types.find(token.text); own != types.end()) {
      read_columns(own->second, types, columns, next, depth + 1);
      while (cursor.option('{', '}')) {
      }
    } else if (token.kind == Token::Kind::character && is_letter(token.text.front())) {
      Column& column = columns.emplace_back(std::exchange(next, {}));
      if (token.is('D')) {
        column.mark = (characters_of(cursor.argument()) + ' ').front();
        column.printed = plain_text(cursor.argument()).characters;
      }
      while (cursor.option() || cursor.option('{', '}')) {
      }
    }
  }
}

struct RawRow {
  std::vector<Tokens> cells = std::vector<Tokens>(1);
  bool follows_rule = false;
  std::vector<std::string> comments;
};

// Whether `token` draws a rule. Its arguments are then taken.
bool take_rule(const Token& token, Cursor& cursor) {
  static const std::map<std::string_view, std::string_view> rules{{"hline", ""},
                                                                  {"toprule", "o"},
                                                                  {"midrule", "o"},
                                                                  {"bottomrule", "o"},
                                                                  {"cline", "m"},
                                                                  {"cdashline", "mo"},
                                                                  {"hdashline", "o"},
                                                                  {"hhline", "m"},
                                                                  {"Xhline", "m"},
                                                                  {"specialrule", "mmm"},
                                                                  {"addlinespace", "o"},
                                                                  {"colrule", ""},
                                                                  {"botrule", ""},
                                                                  {"tableline", ""},
                                                                  {"endhead", ""},
                                                                  {"endfirsthead", ""},
                                                                  {"cmidrule", "o"},
                                                                  {"br", ""},
                                                                  {"mr", ""}};
  const auto found = token.kind == Token::Kind::command ? rules.find(token.text) : rules.end();
  if (found == rules.end()) return false;
  cursor.skip(found->second);
  if (token.is("cmidrule")) {
    cursor.option('(', ')');
    cursor.argument();
  }
  return true;
}

std::vector<RawRow> raw_rows(Cursor cursor, std::string& caption) {
  std::vector<RawRow> rows(1);
  int braces = 0;
  int environments = 0;
  while (!cursor.empty()) {
    const Token& token = cursor.take();
    RawRow& row = rows.back();
    const bool is_outside = braces <= 0 && environments <= 0;
    if (token.kind == Token::Kind::comment) {
      if (row.cells.size() == 1) row.comments.push_back(token.text);
    } else if (token.is("caption")) {
      cursor.skip("so");
      caption = plain_text(cursor.argument()).characters;
    } else if (environments <= 0 && take_rule(token, cursor)) {
      // An author's brace that is never closed would swallow the rest of the table.
      if (!is_outside) rows.emplace_back();
      rows.back().follows_rule = true;
      braces = 0;
    } else if (is_outside && (token.is("\\") || token.is("tabularnewline") || token.is("cr"))) {
      cursor.take('*');
      // A row that starts with a range in brackets is no length.
      Cursor ahead = cursor;
      const auto length = ahead.option();
      if (length && std::ranges::none_of(*length, [](const Token& one) { return one.is(','); }))
        cursor = ahead;
      rows.emplace_back();
    } else if (is_outside && token.is('&')) {
      row.cells.emplace_back();
    } else {
      braces += static_cast<int>(token.is('{')) - static_cast<int>(token.is('}'));
      environments += static_cast<int>(token.is("begin")) - static_cast<int>(token.is("end"));
      row.cells.back().push_back(token);
    }
  }
  return rows;
}

// \param command `multicolumn` or `multirow`
std::size_t span_of(const Tokens& cell, std::string_view command) {
  const auto found =
      std::ranges::find_if(cell, [&](const Token& token) { return token.is(command); });
  if (found == cell.end()) return 1;
  const std::string count = characters_of(Cursor({found + 1, cell.end()}).argument());
  return std::clamp<std::size_t>(exactly<std::size_t>(count).value_or(1), 1, most_columns);
}

bool is_indented(const Tokens& label) {
  const auto first = std::ranges::find_if(label, [](const Token& token) {
    return token.kind == Token::Kind::command ||
           (token.kind == Token::Kind::character && !trim(token.text).empty());
  });
  constexpr std::array<std::string_view, 9> marks{"quad", "qquad", "hspace", "enspace", " ",
                                                  ";",    "~",     "-",      "bullet"};
  return first != label.end() && std::ranges::count(marks, first->text) > 0;
}

struct CellText {
  Text text;
  bool is_continued = false;
  std::size_t height = 1;
};
using Texts = std::vector<CellText>;

Texts texts_of(const RawRow& row, const std::vector<Column>& columns) {
  Texts texts;
  for (const Tokens& tokens : row.cells) {
    if (texts.size() >= most_columns) break;
    const std::size_t span = span_of(tokens, "multicolumn");
    Text text = plain_text(tokens);
    const Column column = texts.size() < columns.size() ? columns[texts.size()] : Column();
    if (const std::size_t mark = text.characters.find(column.mark);
        span == 1 && column.printed == "±" && mark != std::string::npos) {
      text.characters.replace(mark, 1, "±");
      text.places.insert(text.places.begin() + static_cast<std::ptrdiff_t>(mark),
                         text.places[mark]);
    }
    texts.push_back({std::move(text), false, span_of(tokens, "multirow")});
    for (std::size_t i = 1; i < span; ++i) texts.push_back({Text(), true});
  }
  return texts;
}

// Whether column `j` goes on with the numbers of the one before, by the specification or by a ± that
// stands at a cell's edge.
bool goes_on(const std::vector<Texts>& rows, const Column& column, std::size_t j) {
  return !column.joint.empty() || std::ranges::any_of(rows, [&](const Texts& row) {
    const std::string_view own = trim(row[j].text.characters);
    return own == "±" || trim(row[j - 1].text.characters).ends_with("±") ||
           (column.is_tight &&
            (own.starts_with('.') || own.starts_with("±") || own.starts_with("^{")));
  });
}

void join_split_numbers(std::vector<Texts>& rows, std::vector<Column> columns, std::size_t width) {
  columns.resize(width);
  std::vector<std::size_t> split;
  for (std::size_t j = width; j-- > 1;) {
    if (goes_on(rows, columns[j], j)) split.push_back(j);
  }
  for (const std::size_t j : split) {
    for (Texts& row : rows) {
      Text& left = row[j - 1].text;
      const Text& right = row[j].text;
      if (!trim(right.characters).empty()) {
        left.cut_to(left.characters.find_last_not_of(' ') + 1);
        left.append(columns[j].joint, right.places.front());
        left.append(right);
        row[j - 1].is_continued = false;
      }
      row.erase(row.begin() + static_cast<std::ptrdiff_t>(j));
    }
  }
}

std::size_t head_rows_of(const std::vector<Row>& rows) {
  const auto is_number = [](const Cell& cell) { return cell.number.has_value(); };
  const auto has_data = [&](const Row& row) {
    return std::any_of(row.cells.begin() + (row.cells.size() > 1 ? 1 : 0), row.cells.end(),
                       is_number);
  };
  const std::size_t without_data = std::ranges::find_if(rows, has_data) - rows.begin();
  if (without_data > 0 || rows.size() < 2) return without_data;
  // A head may be numbers too, such as years.
  const bool has_word = rows[1].cells.back().number && !rows[0].cells.back().number &&
                        std::ranges::any_of(rows[0].cells.back().text, is_letter);
  return has_word || (rows.size() > 3 && rows[1].follows_rule && !rows[2].follows_rule) ? 1 : 0;
}

std::vector<double> numbers_of_comment(const std::string& comment) {
  std::vector<double> values;
  for (const std::string_view cell : split(std::string_view(comment).substr(0, 2000), '&')) {
    std::vector<Numeral> numerals;
    const auto number = number_of_cell(plain_text(tokenise(cell, 0)), numerals);
    values.push_back(number && number->value ? numerals[*number->value].value : 0);
  }
  return values;
}

// A bare 0 among decimals is no rounded 0.4.
void settle_zeros(const Table& table, std::vector<Numeral>& numerals) {
  for (std::size_t j = 0; j < table.width(); ++j) {
    std::vector<NumeralId> column;
    for (const Row& row : table.rows)
      std::ranges::copy(row.cells[j].number.value_or(Printed()).parts(),
                        std::back_inserter(column));
    int least = 0;
    for (const NumeralId id : column) {
      if (const int own = numerals[id].decimals(); own > 0 && (least == 0 || own < least))
        least = own;
    }
    for (const NumeralId id : column) {
      if (numerals[id].meaning == "0" && least > 0)
        numerals[id].read_as("0." + std::string(least, '0'));
    }
  }
}

void spread_downwards(Table& table, const std::vector<Texts>& texts) {
  for (std::size_t i = 0; i < texts.size(); ++i) {
    for (std::size_t j = 0; j < texts[i].size(); ++j) {
      const std::size_t end = std::min(texts.size(), i + texts[i][j].height);
      for (std::size_t below = i + 1; below < end && table.rows[below].cells[j].text.empty();
           ++below)
        table.rows[below].cells[j].from_above = table.rows[i].cells[j].number;
    }
  }
}

// A long list may be set in two halves side by side, each under the same head.
void unfold(Table& table) {
  const std::size_t half = table.width() / 2;
  if (table.width() % 2 != 0 || half < 2 || table.head_rows == 0) return;
  for (std::size_t j = 0; j < half; ++j) {
    if (table.column_label(j).empty() || table.column_label(j) != table.column_label(j + half))
      return;
  }
  const auto has_no_label = [&](const Row& row) {
    return row.cells[half].number || row.cells[half].is_continued;
  };
  if (std::ranges::any_of(table.rows, has_no_label)) return;
  std::vector<Row> right;
  for (Row& row : table.rows) {
    right.push_back({{row.cells.begin() + static_cast<std::ptrdiff_t>(half), row.cells.end()},
                     row.follows_rule});
    row.cells.resize(half);
  }
  std::ranges::move(right | std::views::drop(table.head_rows), std::back_inserter(table.rows));
}

}  // namespace

bool is_tabular(const std::string& environment) {
  return environment.starts_with("tabu") || environment.starts_with("longtab") ||
         (environment.ends_with("tabular") && environment != "ruledtabular") ||
         environment == "array" || environment == "tblr" || environment == "NiceTabular";
}

Table read_tabular(const std::string& environment, TokenSpan body, const ColumnTypes& types,
                   std::vector<Numeral>& numerals) {
  Cursor cursor(body);
  const bool has_width =
      environment == "tabular*" || environment == "tabularx" || environment == "tabulary";
  cursor.skip(has_width ? "mo" : "o");
  std::vector<Column> columns;
  Column first;
  read_columns(cursor.argument(), types, columns, first);

  Table table;
  std::vector<Texts> texts;
  Row next;
  std::size_t width = 0;
  for (const RawRow& raw : raw_rows(cursor, table.caption)) {
    next.follows_rule = next.follows_rule || raw.follows_rule;
    for (const std::string& comment : raw.comments) {
      if (comment.find('&') != std::string::npos)
        next.commented.push_back(numbers_of_comment(comment));
    }
    Texts row = texts_of(raw, columns);
    if (std::ranges::all_of(row,
                            [](const auto& cell) { return trim(cell.text.characters).empty(); })) {
      next.follows_rule = next.follows_rule || row.size() > 1;
      continue;
    }
    next.is_indented = is_indented(raw.cells.front());
    width = std::max(width, row.size());
    texts.push_back(std::move(row));
    table.rows.push_back(std::exchange(next, {}));
  }
  for (Texts& row : texts) row.resize(width);
  join_split_numbers(texts, columns, width);

  for (std::size_t i = 0; i < texts.size(); ++i) {
    std::vector<Cell>& cells = table.rows[i].cells;
    for (const auto& [text, is_continued, height] : texts[i]) {
      cells.push_back(is_continued
                          ? cells.back()
                          : Cell{one_line(text.characters), number_of_cell(text, numerals)});
      cells.back().is_continued = is_continued;
    }
  }
  if (table.rows.empty()) return table;
  spread_downwards(table, texts);
  settle_zeros(table, numerals);
  table.head_rows = head_rows_of(table.rows);
  unfold(table);
  return table;
}

}  // namespace recharm::latex
