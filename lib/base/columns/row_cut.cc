#include "lib/base/columns/row_cut.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/core.h>
#include <muParser.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

struct CutParser : mu::Parser {
  explicit CutParser(const std::string& formula, std::vector<double>& values) {
    EnableOptimizer(false);  // It rounds the operands of && and || to whole numbers.
    DefineInfixOprt("!", +[](double x) { return x == 0 ? 1.0 : 0.0; });
    DefineOprt("%", +[](double x, double y) { return std::fmod(x, y); }, mu::prMUL_DIV);
    DefineFun("pow", +[](double x, double y) { return std::pow(x, y); });
    DefineFun("fabs", +[](double x) { return std::abs(x); });
    for (std::size_t i = 0; i < values.size(); ++i) DefineVar(fmt::format("c{}", i), &values[i]);
    SetExpr(formula);
  }
};

// Takes the names out, since muParser knows none with a dot or a bracket. It also refuses what
// muParser would take in another sense than the user's.
class CutLexer {
 public:
  CutLexer(std::string_view text, std::vector<std::string>& columns) : columns_(&columns) {
    for (rest_ = trim(text); !rest_.empty(); rest_ = trim(rest_)) {
      starts_.emplace_back(formula.size(), rest_);
      formula += token();
    }
  }

  // The user's text from the token on that holds this place of the formula.
  std::string_view text_at(std::size_t place) const {
    std::string_view found;
    for (const auto& [start, rest] : starts_) {
      if (start <= place) found = rest;
    }
    return place < formula.size() ? found : "";
  }

  std::string formula;

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  [[noreturn]] void refuse(std::string_view advice) const {
    throw InputError(fmt::format("at '{}': {}", excerpt(starts_.back().second), advice));
  }

  std::string column(std::string_view name) {
    if (std::ranges::count(*columns_, name) == 0) columns_->emplace_back(name);
    return fmt::format(" c{} ", std::ranges::find(*columns_, name) - columns_->begin());
  }

  std::string word() {
    const auto is_in_word = [](char c) {
      return is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80 ||
             std::string_view("_.[]").find(c) != std::string_view::npos;
    };
    const bool is_of_root = rest_.starts_with("TMath::");
    if (is_of_root) take(7);
    std::string name(take(std::ranges::find_if_not(rest_, is_in_word) - rest_.begin()));
    if (is_of_root) name = name == "Power" ? "pow" : lower_case(name);
    if (name == "kTRUE" || name == "kFALSE") name.erase(0, 1);
    const std::string lower = lower_case(name);
    if (lower == "and" || lower == "or" || lower == "not") refuse("write &&, || and !");
    if (lower == "true" || lower == "false") return lower == "true" ? " 1 " : " 0 ";
    if (!trim(rest_).starts_with('(')) return column(name);
    const std::vector<std::string> functions{"abs",   "fabs", "sqrt", "pow", "exp", "log", "log10",
                                             "atan2", "sin",  "cos",  "tan", "min", "max"};
    if (std::ranges::count(functions, name) == 0)
      throw InputError(not_among("function", name, functions));
    return ' ' + name;  // muParser allows no space before the bracket.
  }

  std::string sign() {
    if (rest_.starts_with("**")) {
      take(2);
      return "^ ";
    }
    constexpr std::array<std::string_view, 18> signs{"<=", ">=", "==", "!=", "<", ">",
                                                     "&&", "||", ",",  "(",  ")", "!",
                                                     "+",  "-",  "*",  "/",  "%", "^"};
    const auto* const found =
        std::ranges::find_if(signs, [&](std::string_view one) { return rest_.starts_with(one); });
    if (found == signs.end()) {
      refuse(rest_.starts_with('=')   ? "write == to compare"
             : rest_.starts_with('&') ? "write && for 'and'; a cut tests no bits"
             : rest_.starts_with('|') ? "write || for 'or'; a cut tests no bits"
                                      : "this sign has no meaning; put a name that holds it in ``");
    }
    const bool is_comparison = found < signs.begin() + 6;
    if (is_comparison && has_compared_.back()) refuse("write a < b < c as a < b && b < c");
    if (*found == "," && has_compared_.size() == 1) refuse("join conditions by &&");
    if (*found == "(") has_compared_.push_back(false);
    if (*found == ")" && has_compared_.size() > 1) has_compared_.pop_back();
    if (found < signs.begin() + 9) has_compared_.back() = is_comparison;
    return std::string(take(found->size())) + ' ';
  }

  std::string token() {
    if (rest_.starts_with('`')) {
      const std::size_t end = rest_.find('`', 1);
      if (end == std::string_view::npos) refuse("the closing ` is missing");
      return column(take(end + 1).substr(1, end - 1));
    }
    if (is_digit(rest_[0]) || rest_[0] == '.') {
      double number = 0;
      const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), number);
      if (error != std::errc()) refuse("this is no number");
      take(end - rest_.begin());
      if (rest_.starts_with('f')) {
        take(1);
        number = static_cast<float>(number);
      }
      return fmt::format(" {} ", number);
    }
    const bool is_word =
        is_letter(rest_[0]) || rest_[0] == '_' || static_cast<unsigned char>(rest_[0]) >= 0x80;
    return is_word ? word() : sign();
  }

  std::string_view rest_;
  std::vector<std::string>* columns_;
  std::vector<std::pair<std::size_t, std::string_view>> starts_;
  std::vector<bool> has_compared_{false};  // For each open bracket, since its last && or ||.
};

}  // namespace

RowCut::RowCut(std::string_view text) {
  constexpr std::size_t longest = 4000;
  if (text.size() > longest) throw InputError(fmt::format("it has over {} characters", longest));
  const CutLexer lexer(text, columns_);
  formula_ = lexer.formula;
  if (columns_.empty()) throw InputError(fmt::format("'{}' names no column", excerpt(text)));
  try {
    std::vector<double> values(columns_.size());
    CutParser(formula_, values).Eval();
  } catch (const mu::ParserError& error) {
    const bool is_short =
        error.GetCode() == mu::ecMISSING_PARENS || error.GetCode() == mu::ecUNEXPECTED_EOF;
    const std::string_view rest = is_short ? "" : lexer.text_at(std::max(0, error.GetPos()));
    throw InputError(rest.empty()
                         ? fmt::format("'{}' is not complete", excerpt(text))
                         : fmt::format("cannot read '{}' near '{}'", excerpt(text), excerpt(rest)));
  }
}

void RowCut::select(const std::vector<const double*>& numbers,
                    std::vector<std::size_t>& rows) const {
  std::vector<double> values(columns_.size());
  const CutParser parser(formula_, values);
  std::erase_if(rows, [&](std::size_t row) {
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = numbers[i][row];
    return !(std::abs(parser.Eval()) > 0);
  });
}

}  // namespace recharm
