#include "lib/verdicts/latex/paper_source.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/verdicts/latex/expansion.h"
#include "lib/verdicts/latex/names.h"
#include "lib/verdicts/latex/tabular.h"

namespace recharm::latex {
namespace {

constexpr std::size_t most_numerals = 200'000;

bool is_summary_title(const std::string& title) {
  const std::string lower = lower_case(trim(title));
  return lower.starts_with("conclu") || lower.starts_with("abstract") || lower == "summary" ||
         lower.starts_with("summary and");
}

// Whether a table only places other tables side by side.
bool holds_tables(TokenSpan body) {
  for (Cursor cursor(body); !cursor.empty();) {
    if (!cursor.take().is("begin")) continue;
    const std::string name = characters_of(cursor.argument());
    if (!is_tabular(name)) continue;
    const TokenSpan inner = cursor.environment(name).value_or(TokenSpan());
    if (std::ranges::count_if(inner, [](const Token& token) { return token.is('&'); }) > 4)
      return true;
  }
  return false;
}

class SourceReader {
 public:
  explicit SourceReader(PaperSource& paper) : paper_(paper) {}

  void read(TokenSpan tokens) {
    const Token* start = tokens.data();
    for (Cursor cursor(tokens); !cursor.empty();) {
      const Token& token = cursor.take();
      if (token.is("newcolumntype")) {
        Cursor ahead = cursor;
        const std::string letter = characters_of(ahead.argument());
        ahead.option();
        column_types_[letter] = ahead.argument();
      }
      const bool is_heading =
          token.is("chapter") || token.is("section") || token.is("title") || token.is("abstract");
      if (token.kind != Token::Kind::paragraph && !token.is("begin") && !token.is("end") &&
          !token.is("caption") && !is_heading)
        continue;
      text_.append(plain_text({start, &token}));
      if (token.is("begin") || token.is("end")) {
        environment(token, cursor);
      } else {
        end_paragraph();
      }
      if (token.is("caption")) caption(cursor);
      if (is_heading) heading(token, cursor);
      start = cursor.empty() ? tokens.data() + tokens.size() : cursor.rest().data();
    }
    text_.append(plain_text({start, tokens.data() + tokens.size()}));
    end_paragraph();
  }

 private:
  void heading(const Token& token, Cursor& cursor) {
    cursor.skip("so");
    if (token.is("abstract")) {
      is_summary_ = true;
      return;
    }
    const std::string title = one_line(plain_text(cursor.argument()).characters);
    if (token.is("title") && paper_.title.empty()) paper_.title = title;
    if (token.is("chapter")) is_summary_chapter_ = is_summary_title(title);
    is_summary_ = is_summary_chapter_ || is_summary_title(title);
  }

  // Which tables of a float a caption belongs to is not known, so each gets all.
  void caption(Cursor& cursor) {
    cursor.skip("so");
    caption_ += plain_text(cursor.argument()).characters + " ";
  }

  void environment(const Token& token, Cursor& cursor) {
    const std::string name = characters_of(cursor.argument());
    text_.append(" ", token.place);
    if (name == "document" && token.is("begin")) text_ = {};
    if (name == "abstract") {
      end_paragraph();
      is_summary_ = token.is("begin");
    } else if (name.starts_with("table") || name.starts_with("figure") ||
               name.starts_with("sideways") || name == "wraptable") {
      for (; first_of_float_ < paper_.tables.size(); ++first_of_float_) {
        if (token.is("end")) paper_.tables[first_of_float_].caption += one_line(caption_);
      }
      caption_.clear();
      if (token.is("begin")) cursor.option();
    } else if (token.is("begin") && (name == "thebibliography" || name.ends_with("picture") ||
                                     name.starts_with("fmfgraph"))) {
      body_of(name, cursor);
    } else if (token.is("begin") && is_tabular(name)) {
      Cursor after = cursor;
      const std::optional<TokenSpan> body = body_of(name, after);
      if (!body || is_layout(*body) || !add_table(name, *body, token.place))
        return cursor.skip(name == "array" ? "om" : "");
      cursor = after;
    }
  }

  std::optional<TokenSpan> body_of(const std::string& name, Cursor& cursor) {
    const std::optional<TokenSpan> body =
        unclosed_ < most_searches ? cursor.environment(name) : std::nullopt;
    if (!body) ++unclosed_;
    return body;
  }

  bool is_layout(TokenSpan body) {
    if (layouts_ == most_searches || !holds_tables(body)) return false;
    ++layouts_;
    return true;
  }

  // An array of equations is left to the text.
  bool add_table(const std::string& name, TokenSpan body, Place place) {
    const std::size_t count = paper_.numerals.size();
    Table table = read_tabular(name, body, column_types_, paper_.numerals);
    if (name == "array" &&
        std::ranges::any_of(body, [](const Token& token) { return token.is('='); })) {
      paper_.numerals.resize(count);
      return false;
    }
    if (paper_.numerals.size() == count) return true;
    check_count(place);
    for (std::size_t id = count; id < paper_.numerals.size(); ++id)
      paper_.numerals[id].table = static_cast<int>(paper_.tables.size());
    table.place = place;
    table.surroundings = latest_text_;
    paper_.tables.push_back(std::move(table));
    return true;
  }

  void end_paragraph() {
    Text text = std::exchange(text_, {});
    if (constexpr std::size_t longest = 2000; text.characters.size() > 30) {
      latest_text_ = text.characters.substr(text.characters.size() -
                                            std::min(text.characters.size(), longest));
      for (; first_without_text_ < paper_.tables.size(); ++first_without_text_)
        paper_.tables[first_without_text_].surroundings += text.characters.substr(0, longest);
    }
    std::vector<Printed> numbers = numbers_in(text, paper_.numerals);
    if (numbers.empty()) return;
    check_count(text.places.front());
    paper_.paragraphs.push_back({std::move(text.characters), std::move(numbers), is_summary_});
  }

  void check_count(Place place) const {
    if (paper_.numerals.size() <= most_numerals) return;
    throw InputError(
        {paper_.files.at(place.file), place.line},
        fmt::format("the paper prints more than the limit of {} numbers", most_numerals));
  }

  PaperSource& paper_;
  Text text_;
  std::string caption_;
  ColumnTypes column_types_;
  std::string latest_text_;
  std::size_t first_without_text_ = 0;
  std::size_t first_of_float_ = 0;
  // Each of these costs a search through text that is then read again.
  static constexpr int most_searches = 100;
  int unclosed_ = 0;
  int layouts_ = 0;
  bool is_summary_ = false;
  bool is_summary_chapter_ = false;
};

}  // namespace

std::string Table::row_label(std::size_t row) const {
  std::string label;
  for (std::size_t j = 0; j < width(); ++j) {
    const Cell& cell = rows[row].cells[j];
    const auto has_number = [&](const Row& other) { return other.cells[j].number.has_value(); };
    if (!label.empty() &&
        std::ranges::any_of(rows | std::views::drop(head_rows) | std::views::take(20), has_number))
      break;
    if (!cell.is_continued && cell.text.find_first_not_of('-') != std::string::npos)
      label += cell.text + " ";
    if (cell.number && j > 0) break;
  }
  return one_line(label);
}

std::string Table::column_label(std::size_t column) const {
  std::string label;
  for (std::size_t row = 0; row < std::min(head_rows, rows.size()); ++row) {
    // A line across the whole table heads a block of rows.
    const std::vector<Cell>& cells = rows[row].cells;
    if (cells.size() < 2 || !cells[1].is_continued || !cells.back().is_continued)
      label += cells[column].text + " ";
  }
  return one_line(label);
}

PaperSource read_source(const SourceFiles& files) {
  Expansion expansion = expand(files);
  PaperSource paper{files.folder(), std::move(expansion.files), std::move(expansion.missing),
                    std::move(expansion.ignored)};
  SourceReader(paper).read(expansion.tokens);
  name_numerals(paper);
  return paper;
}

std::string symbol_of(const Paragraph& paragraph, const Printed& number) {
  constexpr std::size_t longest = 160;
  const std::size_t from = number.begin - std::min(number.begin, longest);
  const std::string spaced =
      replaced(paragraph.text.substr(from, number.begin - from), thin_space, " ");
  std::string_view before = trim(spaced);
  if (!before.ends_with('=')) return "";
  before = trim(before.substr(0, before.size() - 1));
  // It goes back over spaces, to a punctuation mark or a word of the sentence outside brackets.
  std::size_t start = before.size();
  for (int depth = 0; start > 0; --start) {
    const char sign = before[start - 1];
    depth +=
        static_cast<int>(sign == ')' || sign == '}') - static_cast<int>(sign == '(' || sign == '{');
    if (depth < 0 || (depth == 0 && std::string_view(",.;:=").find(sign) != std::string_view::npos))
      break;
    if (depth > 0 || sign != ' ') continue;
    const std::string_view word = split(before.substr(0, start - 1), ' ').back();
    const bool is_word = word.size() > 1 && std::ranges::all_of(word.substr(1), [](char c) {
                           return c >= 'a' && c <= 'z';
                         });
    const bool ends_number =
        !word.empty() && word.find_first_not_of("0123456789.%") == std::string_view::npos;
    if ((is_word && is_letter(word.front()) && word != "ln" && word != "sin" && word != "cos" &&
         word != "log") ||
        ends_number)
      break;
  }
  return std::string(trim(before.substr(start)));
}

}  // namespace recharm::latex
