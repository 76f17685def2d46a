// muParser computes with doubles, and a formula needs errors, units and columns. So it is given the
// formula with the number of a node in place of each operand, and its operators join the nodes.
#include "lib/verdicts/formulas/syntax.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/core.h>
#include <muParser.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/unit.h"

namespace recharm::manuscript {
namespace {

using Kind = Syntax::Kind;

constexpr std::size_t most_operands = 2500;
constexpr int greatest_depth = 100;

struct Node {
  Syntax syntax;
  int depth = 1;
};

// muParser's operators are plain functions, with no place for an argument of ours.
std::vector<Node>& nodes() {
  thread_local std::vector<Node> of_this_formula;
  return of_this_formula;
}

Node& node(double number) { return nodes().at(static_cast<std::size_t>(number)); }

double add_node(Kind kind, std::string text) {
  nodes().push_back({{kind, std::move(text)}});
  return static_cast<double>(nodes().size() - 1);
}

double with_argument(double call, double argument) {
  node(call).depth = std::max(node(call).depth, node(argument).depth + 1);
  node(call).syntax.arguments.push_back(std::move(node(argument).syntax));
  return call;
}

template <char sign>
double unary(double operand) {
  return with_argument(add_node(Kind::call, {sign}), operand);
}

template <char sign>
double binary(double left, double right) {
  const Syntax& first = node(left).syntax;
  const bool goes_on = sign == '+' && first.kind == Kind::call && first.text == "+";
  return with_argument(goes_on ? left : unary<sign>(left), right);
}

struct Grammar : mu::Parser {
  Grammar() {
    EnableOptimizer(false);
    EnableBuiltInOprt(false);
    ClearInfixOprt();
    DefineOprt("+", binary<'+'>, mu::prADD_SUB);
    DefineOprt(
        "-", +[](double left, double right) { return binary<'+'>(left, unary<'-'>(right)); },
        mu::prADD_SUB);
    DefineOprt("*", binary<'*'>, mu::prMUL_DIV);
    DefineOprt("/", binary<'/'>, mu::prMUL_DIV);
    DefineOprt("^", binary<'^'>, mu::prPOW, mu::oaRIGHT);
    DefineInfixOprt("-", unary<'-'>, mu::prINFIX, false);
    DefineInfixOprt("+", +[](double operand) { return operand; }, mu::prINFIX, false);
    DefineFun(
        "f",
        +[](const double* call, int count) {
          for (int i = 1; i < count; ++i) with_argument(call[0], call[i]);
          return call[0];
        },
        false);
  }
};

bool is_in_name(char c) { return is_digit(c) || is_letter(c) || c == '_' || c == '.'; }

// Of a name, in which a `*` may stand for a whole part between dots.
std::size_t name_length(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && (is_in_name(text[length]) ||
                                  (text[length] == '*' && length > 0 && text[length - 1] == '.'))) {
    ++length;
  }
  return length;
}

// Turns the operands of a formula into nodes, and leaves the skeleton that joins them.
class Lexer {
 public:
  Lexer(std::string_view text, const Vocabulary& vocabulary)
      : rest_(text), vocabulary_(&vocabulary) {
    for (rest_ = trim(rest_); !rest_.empty(); rest_ = trim(rest_)) {
      tokens_.emplace_back(skeleton_.size(), rest_);
      read_token();
      if (nodes().size() > most_operands) {
        throw InputError(
            fmt::format("it has over {} terms; a pattern such as sum(table.*) takes any number",
                        most_operands));
      }
    }
  }

  const std::string& skeleton() const { return skeleton_; }

  // The formula from the token on that a place in the skeleton comes from.
  std::string_view text_at(std::size_t place) const {
    const auto after = std::ranges::upper_bound(tokens_, place, {}, &Token::first);
    return after == tokens_.begin() ? "" : std::prev(after)->second.substr(0, 30);
  }

 private:
  using Token = std::pair<std::size_t, std::string_view>;

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void read_token() {
    if (std::string_view("+-*/^(),").find(rest_.front()) != std::string_view::npos) {
      // Else muParser would read the sign as a part of the number that follows.
      skeleton_.append(take(1)).append(" ");
      return;
    }
    if (!is_in_name(rest_.front())) {
      throw InputError(fmt::format("it cannot be read at '{}'; the operators are + - * / ^",
                                   rest_.substr(0, 30)));
    }
    if (!skeleton_.empty() && (!skeleton_.ends_with(' ') || skeleton_.ends_with(") "))) {
      throw InputError(fmt::format("an operator is missing before '{}'", rest_.substr(0, 30)));
    }
    const std::size_t digits = number_length();
    const std::string_view word = rest_.substr(0, name_length(rest_));
    if (digits > 0 && (digits >= word.size() || !vocabulary_->is_name(word))) {
      std::string number(take(digits));
      number += unit();
      operand(Kind::number, number);
    } else if (trim(rest_.substr(word.size())).starts_with('(')) {
      call(std::string(take(word.size())));
    } else {
      operand(Kind::name, name());
    }
  }

  void operand(Kind kind, std::string_view text) {
    skeleton_ += fmt::format("{}", add_node(kind, std::string(text)));
  }

  std::size_t number_length() const {
    if (!is_digit(rest_.front()) && rest_.front() != '.') return 0;
    // Fortran writes 1.0D-3.
    const std::string text =
        replaced(lower_case(rest_.substr(0, name_length(rest_) + 6)), "d", "e");
    double ignored = 0;
    return std::from_chars(text.data(), text.data() + text.size(), ignored).ptr - text.data();
  }

  // What may follow a number, with its power: 3 GeV^-1 is not (3 GeV)^-1.
  std::string unit() {
    const std::string_view ahead = trim(rest_);
    std::size_t length = ahead.starts_with('%') ? 1 : name_length(ahead);
    if (length == 0 || !is_unit(ahead.substr(0, length))) return "";
    if (ahead.substr(length).starts_with('^')) {
      const std::size_t sign = ahead.substr(length + 1).starts_with('-') ? 2 : 1;
      const std::size_t end = length + sign + name_length(ahead.substr(length + sign));
      if (is_unit(ahead.substr(0, end))) length = end;
    }
    rest_ = ahead;
    return " " + std::string(take(length));
  }

  std::string name() {
    std::string text(take(name_length(rest_)));
    const auto go_on_after = [&](char mark) {
      if (rest_.size() < 2 || rest_[0] != mark || !is_in_name(rest_[1])) return false;
      text += take(1 + name_length(rest_.substr(1)));
      return true;
    };
    if (vocabulary_->is_paper(text)) go_on_after('/');
    if (go_on_after(':') && rest_.find_first_of("+-") == 0 &&
        vocabulary_->is_name(text + rest_[0])) {
      text += take(1);
    }
    return text;
  }

  void call(const std::string& function) {
    rest_ = trim(rest_).substr(1);
    skeleton_ += fmt::format("f({}, ", add_node(Kind::call, function));
    if (function != "mass" && function != "width" && function != "isospin") return;
    // The name of a particle has signs and brackets of its own.
    std::size_t length = 0;
    for (int depth = 0; length < rest_.size() && (depth > 0 || rest_[length] != ')'); ++length) {
      depth += rest_[length] == '(' ? 1 : rest_[length] == ')' ? -1 : 0;
    }
    operand(Kind::particle, trim(take(length)));
  }

  std::string_view rest_;
  const Vocabulary* vocabulary_;
  std::string skeleton_;
  std::vector<Token> tokens_;
};

// max(a, 0,5) would have three arguments. In pow(10,3) no space casts doubt on the comma.
void refuse_decimal_commas(std::string_view text) {
  struct Commas {
    bool before_space = false;
    bool in_digits = false;
  };
  std::vector<Commas> calls(1);
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    if (text[i] == '(') calls.emplace_back();
    if (text[i] == ')' && calls.size() > 1) calls.pop_back();
    if (text[i] != ',') continue;
    Commas& commas = calls.back();
    if (text[i + 1] == ' ') commas.before_space = true;
    if (is_digit(text[i - 1]) && is_digit(text[i + 1])) commas.in_digits = true;
    if (commas.before_space && commas.in_digits) {
      throw InputError("a comma stands between digits; write a decimal point, or a space after it");
    }
  }
}

[[noreturn]] void refuse(const mu::ParserError& error, const Lexer& lexer) {
  switch (error.GetCode()) {
    case mu::ecMISSING_PARENS:
      throw InputError("a bracket is not closed");
    case mu::ecUNEXPECTED_EOF:
    case mu::ecEMPTY_EXPRESSION:
      throw InputError("it ends too early");
    case mu::ecEXPRESSION_TOO_LONG:
      throw InputError("it is too long; a pattern such as sum(table.*) takes any number of terms");
    case mu::ecUNEXPECTED_ARG:
    case mu::ecUNEXPECTED_ARG_SEP:
      throw InputError("a comma stands where no argument of a function ends");
    default:
      throw InputError(
          fmt::format("it cannot be read at '{}'",
                      lexer.text_at(static_cast<std::size_t>(std::max(0, error.GetPos())))));
  }
}

void append(std::string& text, const Syntax& syntax, bool in_brackets) {
  constexpr std::size_t enough = 60;
  if (syntax.kind != Kind::call) {
    text += syntax.text;
    return;
  }
  const bool is_operator = !is_in_name(syntax.text.front());
  const bool has_brackets = !is_operator || (in_brackets && syntax.text != "-");
  if (!is_operator || syntax.text == "-") text += syntax.text;
  if (has_brackets) text += '(';
  for (const Syntax& argument : syntax.arguments) {
    const bool is_subtracted = syntax.text == "+" && argument.text == "-";
    const bool is_first = &argument == syntax.arguments.data();
    if (!is_first) text += !is_operator ? ", " : is_subtracted ? " - " : " " + syntax.text + " ";
    if (text.size() > enough) {
      text += "...";
      break;
    }
    append(text, is_subtracted && !is_first ? argument.arguments.front() : argument, is_operator);
  }
  if (has_brackets) text += ')';
}

}  // namespace

Syntax parse_formula(std::string_view text, const Vocabulary& vocabulary) {
  std::string plain(text);
  for (const auto& [from, to] : {std::pair{"\u2212", "-"},
                                 {"×", "*"},
                                 {"·", "*"},
                                 {"\u00a0", " "},
                                 {"[", "("},
                                 {"]", ")"}}) {
    plain = replaced(plain, from, to);
  }
  // But table.** 2 stays a column times 2.
  plain = replaced(replaced(plain, ".**", ".* *"), "**", "^");

  refuse_decimal_commas(plain);
  nodes().clear();
  const Lexer lexer(plain, vocabulary);
  try {
    thread_local Grammar grammar;
    grammar.SetExpr(lexer.skeleton());
    Node& root = node(grammar.Eval());
    if (grammar.GetNumResults() > 1) {
      throw InputError("a comma parts the arguments of a function; a number has a decimal point");
    }
    if (root.depth > greatest_depth) {
      throw InputError(fmt::format("it is nested over {} deep", greatest_depth));
    }
    return std::move(root.syntax);
  } catch (const mu::ParserError& error) {
    refuse(error, lexer);
  }
}

std::string to_string(const Syntax& syntax) {
  std::string text;
  append(text, syntax, false);
  return text;
}

}  // namespace recharm::manuscript
