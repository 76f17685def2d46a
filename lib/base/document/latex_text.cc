#include "lib/base/document/latex_text.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

struct Accent {
  char command;
  std::u32string_view letters;
  std::string_view bases;
};

constexpr auto accents = std::to_array<Accent>({
    {'`', U"ÀÈÌÒÙàèìòù", "AEIOUaeiou"},
    {'\'', U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź", "AEIOUYaeiouyCcLlNnRrSsZz"},
    {'^', U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", "AEIOUaeiouCcGgHhJjSsWwYy"},
    {'~', U"ÃÑÕãñõĨĩŨũ", "ANOanoIiUu"},
    {'"', U"ÄËÏÖÜäëïöüÿŸ", "AEIOUaeiouyY"},
    {'r', U"ÅåŮů", "AaUu"},
    {'c', U"ÇçĢģĶķĻļŅņŖŗŞşŢţ", "CcGgKkLlNnRrSsTt"},
    {'=', U"ĀāĒēĪīŌōŪū", "AaEeIiOoUu"},
    {'u', U"ĂăĔĕĞğĬĭŎŏŬŭ", "AaEeGgIiOoUu"},
    {'.', U"ĊċĖėĠġİŻż", "CcEeGgIZz"},
    {'v', U"ČčĎďĚěĽľŇňŘřŠšŤťŽž", "CcDdEeLlNnRrSsTtZz"},
    {'H', U"ŐőŰű", "OoUu"},
});

// The n-th word is the command for the n-th sign.
constexpr std::u32string_view math_signs = U"αβγδεϵζηθικλμµνξπρστυφϕχψωΓΔΘΛΞΠΣΥΦΨΩ→←±∓×·≤≥≈∼≠∞ℓ∗";
constexpr std::string_view math_commands =
    "alpha beta gamma delta varepsilon epsilon zeta eta theta iota kappa lambda mu mu nu xi pi rho "
    "sigma tau upsilon varphi phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi "
    "Psi Omega to leftarrow pm mp times cdot leq geq approx sim neq infty ell ast";

// Each is in the fonts that every installation has, in the old encoding and in T1.
constexpr auto spellings = std::to_array<std::pair<char32_t, std::string_view>>({
    {'\\', "$\\backslash$"},
    {'{', "$\\lbrace$"},
    {'}', "$\\rbrace$"},
    {'<', "$<$"},
    {'>', "$>$"},
    {'|', "$|$"},
    {'$', "{\\upshape\\char36}"},
    {'&', "\\&"},
    {'#', "\\#"},
    {'%', "\\%"},
    {'_', "\\_"},
    {'^', "\\^{}"},
    {'~', "\\~{}"},
    {'`', "\\`{}"},
    {'"', "\\texttt{\\char34}"},
    {'[', "{[}"},
    {'*', "{*}"},
    {U'−', "$-$"},
    {U'–', "--"},
    {U'—', "---"},
    {U'°', "$^\\circ$"},
    {U'′', "$'$"},
    {U'√', "$\\surd$"},
    {U'‘', "{`}"},
    {U'’', "'"},
    {U'“', "{``}"},
    {U'”', "''"},
    {U'…', "\\ldots{}"},
    {U'ß', "\\ss{}"},
    {U'ø', "\\o{}"},
    {U'Ø', "\\O{}"},
    {U'æ', "\\ae{}"},
    {U'Æ', "\\AE{}"},
    {U'ł', "\\l{}"},
    {U'Ł', "\\L{}"},
    {U'\u00a0', "~"},
    {U'\u2009', "\\,"},
});

char32_t take_character(std::string_view& rest) {
  const auto lead = static_cast<unsigned char>(rest.front());
  rest.remove_prefix(1);
  if (lead < 0x80) return lead;
  const unsigned more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  char32_t code = lead & (0x3FU >> more);
  for (unsigned i = 0; i < more; ++i) {
    if (lead < 0xC0 || rest.empty() || (static_cast<unsigned char>(rest.front()) & 0xC0U) != 0x80)
      return U'\uFFFD';
    code = code << 6U | (static_cast<unsigned char>(rest.front()) & 0x3FU);
    rest.remove_prefix(1);
  }
  return code;
}

std::string spelled(char32_t code) {
  constexpr auto none = std::u32string_view::npos;
  const auto* const known =
      std::ranges::find(spellings, code, &std::pair<char32_t, std::string_view>::first);
  if (known != spellings.end()) return std::string(known->second);
  if (code <= 0x7F) return {code < ' ' || code == 0x7F ? ' ' : static_cast<char>(code)};
  if (const std::size_t i = math_signs.find(code); i != none)
    return fmt::format("$\\{}$", split(math_commands, ' ').at(i));
  if (const std::size_t i = std::u32string_view(U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻₀₁₂₃₄₅₆₇₈₉₊₋").find(code);
      i != none) {
    return fmt::format("${}{{{}}}$", i < 12 ? '^' : '_', "0123456789+-"[i % 12]);
  }
  for (const auto& [command, letters, bases] : accents) {
    if (const std::size_t i = letters.find(code); i != none)
      return fmt::format("\\{}{{{}}}", command, bases[i]);
  }
  return fmt::format("{{[}}U+{:04X}]", static_cast<unsigned>(code));
}

std::string_view take_run(std::string_view& rest, std::size_t length) {
  const std::string_view run = rest.substr(0, length);
  rest.remove_prefix(run.size());
  return run;
}

std::string_view take_integer(std::string_view& rest) {
  return take_run(rest, rest.find_first_not_of("0123456789", rest.starts_with('-') ? 1 : 0));
}

// ` +2.5 -2.1`, or the same with the signs exchanged.
std::optional<std::string> take_two_sides(std::string_view& rest) {
  std::string_view ahead = rest;
  std::array<std::string_view, 2> sides;
  for (std::string_view& side : sides) {
    const bool is_signed = ahead.starts_with(" +") || ahead.starts_with(" -");
    if (!is_signed || ahead.size() < 3 || !(is_digit(ahead[2]) || ahead[2] == '.')) return {};
    side = take_run(ahead, ahead.find_first_of(" )", 1)).substr(1);
  }
  rest = ahead;
  return fmt::format("{{}}^{{{}}}_{{{}}}", latex_number(sides[0]), latex_number(sides[1]));
}

std::string latex_unit(std::string_view word) {
  if (word == "deg") return "{}^\\circ";
  if (word == "sigma") return "\\sigma";
  if (word == "sqrt") return "\\surd";
  return fmt::format("\\mathrm{{{}}}", replaced(word, "_", "\\_"));
}

}  // namespace

std::string latex_words(std::string_view text) {
  const std::string arrows = replaced(text, "->", "→");
  std::string result;
  for (std::string_view rest = arrows; !rest.empty();) {
    const bool is_letter_with_bar = is_letter(rest.front()) && rest.substr(1).starts_with("\u0304");
    if (is_letter_with_bar) {
      result += fmt::format("\\={{{}}}", take_run(rest, 3).front());
      continue;
    }
    const std::string next = spelled(take_character(rest));
    // Two hyphens would join to a dash, and two dollars start a display.
    if (!result.empty() && result.back() == next.front() && (next == "-" || next.front() == '$'))
      result += "{}";
    result += next;
  }
  return result;
}

std::string latex_number(std::string_view text) {
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const char before = rest.size() == text.size() ? ' ' : text[text.size() - rest.size() - 1];
    const char next = rest.front();
    if (const std::optional<std::string> sides = take_two_sides(rest)) {
      result += *sides;
    } else if (rest.starts_with("+-") || rest.starts_with("-+")) {
      result += take_run(rest, 2) == "+-" ? "\\pm " : "\\mp ";
    } else if (next == '^' || (next == 'e' && (is_digit(before) || before == ')') &&
                               rest.find_first_of("-0123456789", 1) == 1)) {
      rest.remove_prefix(1);
      const std::string_view power = take_integer(rest);
      const std::optional<int> exponent = next == 'e' ? exactly<int>(power) : std::nullopt;
      result +=
          exponent ? fmt::format("\\times10^{{{}}}", *exponent) : fmt::format("{{}}^{{{}}}", power);
    } else if (is_letter(next)) {
      const auto* const end =
          std::ranges::find_if_not(rest, [](char c) { return is_letter(c) || c == '_'; });
      const std::string_view word = take_run(rest, end - rest.begin());
      if (before == ' ' && word != "deg" && !result.empty()) result += word == "to" ? "\\ " : "\\,";
      result += latex_unit(word);
      if (rest.starts_with(' ') && rest.find_first_of("0123456789") == 1) result += "\\ ";
    } else {
      rest.remove_prefix(1);
      if (next == '%') result += "\\%";
      if (next == '@') result += R"(\ \mathrm{at}\ )";
      if (next == '(' && before == ' ' && !result.empty()) result += "\\,";
      if (is_digit(next) || std::string_view(".+-()/<>=,").find(next) != std::string_view::npos)
        result += next;
    }
  }
  return result;
}

}  // namespace recharm
