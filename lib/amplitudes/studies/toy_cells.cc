#include "lib/amplitudes/studies/toy_cells.h"

#include <charconv>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm::toy_cells {
namespace {

constexpr std::size_t npos = std::string_view::npos;

[[noreturn]] void fail(std::string_view expected, std::string_view text) {
  throw InputError(fmt::format("expected {}, not '{}'", expected, excerpt(text)));
}

Trouble read_trouble(std::string_view word) {
  for (const Trouble trouble : {Trouble::not_converged, Trouble::on_bound, Trouble::flat,
                                Trouble::no_phase, Trouble::misfit}) {
    if (word == to_string(trouble)) return trouble;
  }
  fail("a kind of problem", word);
}

Problem read_problem(std::string_view text) {
  const std::size_t colon = text.find(": ");
  if (colon == npos) fail("a problem as 'KIND: MESSAGE'", text);
  const std::vector<std::string_view> words = split(text.substr(0, colon), ' ');
  Problem problem{read_trouble(words.front()), {}, unescaped(text.substr(colon + 2))};
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::size_t number = exactly<std::size_t>(words[i]).value_or(0);
    if (number == 0) fail("the number of a parameter", words[i]);
    problem.unknowns.push_back(number - 1);
  }
  return problem;
}

}  // namespace

std::string escaped(std::string_view text, std::string_view also) {
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = byte >= ' ' && byte <= '~' && c != '\\' && c != '"' && c != '|';
    result += is_plain && also.find(c) == npos ? std::string(1, c) : fmt::format("\\x{:02x}", byte);
  }
  return result;
}

std::string unescaped(std::string_view text) {
  std::string result;
  for (auto at = text.find('\\'); at != npos; at = text.find('\\')) {
    const std::string_view code = text.substr(at, 4);
    unsigned char byte = 0;
    if (code.size() < 4 || code[1] != 'x' ||
        std::from_chars(code.begin() + 2, code.end(), byte, 16).ptr != code.end()) {
      fail("\\x and two hexadecimal digits", code);
    }
    result.append(text.substr(0, at)).push_back(static_cast<char>(byte));
    text.remove_prefix(at + 4);
  }
  return result.append(text);
}

std::string column_name(std::string_view name) {
  std::string text = one_line(name);
  if (text.find_first_of("=+-@") == 0) text.insert(text.begin(), '\'');
  if (text.find_first_of(",;\"# ") == npos) return text;
  return fmt::format("\"{}\"", replaced(text, "\"", "\"\""));
}

std::string number_text(const std::optional<double>& number) {
  return number ? fmt::format("{}", *number) : "";
}

double read_number(std::string_view text) {
  const std::optional<double> number = exactly<double>(text);
  if (!number) fail("a number", text);
  return *number;
}

std::optional<double> read_optional_number(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(read_number(text));
}

std::string problems_text(const std::vector<Problem>& problems, std::string_view also) {
  std::vector<std::string> parts;
  for (const Problem& problem : problems) {
    std::string& part = parts.emplace_back(to_string(problem.trouble));
    for (const std::size_t unknown : problem.unknowns) part += fmt::format(" {}", unknown + 1);
    part.append(": ").append(escaped(problem.message, also));
  }
  return join(parts, "|");
}

std::vector<Problem> read_problems(std::string_view text) {
  if (text.empty()) return {};
  const std::vector<std::string_view> parts = split(text, '|');
  std::vector<Problem> problems;
  problems.reserve(parts.size());
  for (const std::string_view part : parts) problems.push_back(read_problem(part));
  return problems;
}

}  // namespace recharm::toy_cells
