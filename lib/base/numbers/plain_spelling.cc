// Undoes the typesetting of a pasted number.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/written_number.h"

namespace recharm::written {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

// It may group digits, as a plain space may not.
constexpr std::string_view thin_space = "\u2009";

constexpr auto signs = std::to_array<Spelling>({
    {"±", "+-"},
    {"∓", "-+"},
    {"\u2212", "-"},  // minus sign
    {"\u2010", "-"},  // hyphen
    {"\u2011", "-"},  // no-break hyphen
    {"\u2013", "-"},  // en dash
    {"+/-", "+-"},
    {"\u00A0", thin_space},  // no-break space
    {"\u202F", thin_space},  // narrow no-break space
    {"\u200A", thin_space},  // hair space
    {"\u2002", " "},
    {"\u2003", " "},
    {"\u2005", " "},
    {"\u2006", " "},
    {"\u2007", " "},
    {"\u200B", ""},  // zero-width space
    {"\u2060", ""},  // word joiner
    {"\u2062", ""},  // invisible times
    {"\t", " "},
    {"×", " x "},
    {"·", " * "},
    {"⋅", " * "},
    {"≤", "<"},
    {"≥", ">"},
    {"^∘", " deg"},
    {"°", " deg"},
    {"◦", " deg"},
    {"σ", " sigma"},
    {"μ", "u"},
    {"µ", "u"},
    {"(%)", " %"},
});

constexpr auto commands = std::to_array<Spelling>({
    {"pm", "+-"},
    {"mp", "-+"},
    {"times", " x "},
    {"cdot", " * "},
    {"%", "%"},
    {"percent", "%"},
    {"sigma", " sigma"},
    {"circ", "°"},
    {"degree", "°"},
    {"degrees", "°"},
    {"le", "<"},
    {"leq", "<"},
    {"lt", "<"},
    {"ge", ">"},
    {"geq", ">"},
    {"gt", ">"},
    {",", thin_space},
    {"thinspace", thin_space},
    {";", " "},
    {":", " "},
    {" ", " "},
    {"quad", " "},
    {"stat", " (stat)"},
    {"syst", " (syst)"},
    {"kev", " keV"},
    {"mev", " MeV"},
    {"gev", " GeV"},
    {"keV", " keV"},
    {"MeV", " MeV"},
    {"GeV", " GeV"},
    {"mevcc", " MeV/c^2"},
    {"gevcc", " GeV/c^2"},
    {"invfb", " fb^-1"},
    {"invpb", " pb^-1"},
    {"sqrt", "sqrt"},
    {"dag", "†"},
    {"dagger", "†"},
    {"ddag", "‡"},
    {"ddagger", "‡"},
    {"S", "§"},
    {"P", "¶"},
    {"ast", "∗"},
    {"star", "⋆"},
    {"textsuperscript", "^"},
});

// These change only the look.
constexpr auto silent_commands = std::to_array<std::string_view>(
    {"!",      "\\",     "(",       ")",    "left",   "right",      "big",        "bigl",
     "bigr",   "Big",    "rm",      "it",   "bf",     "bm",         "mathrm",     "mathit",
     "mathbf", "mathsf", "mathcal", "text", "textrm", "textit",     "textbf",     "mbox",
     "num",    "SI",     "qty",     "si",   "xspace", "boldsymbol", "ensuremath", "textnormal"});

// They can label an error.
constexpr auto greek_letters =
    std::to_array<std::string_view>({"alpha", "beta", "gamma", "Gamma", "epsilon", "eta", "lambda",
                                     "Lambda", "pi", "rho", "tau", "phi", "psi", "omega"});

template <typename Test>
std::string_view take_while(std::string_view& rest, Test test) {
  const std::string_view run = rest.substr(0, std::ranges::find_if_not(rest, test) - rest.begin());
  rest.remove_prefix(run.size());
  return run;
}

// What stands between the brace at the start of `rest` and its partner.
std::string_view take_group(std::string_view& rest) {
  int depth = 0;
  for (std::size_t i = 0; i < rest.size(); ++i) {
    depth += rest[i] == '{' ? 1 : rest[i] == '}' ? -1 : 0;
    if (depth > 0) continue;
    const std::string_view inside = rest.substr(1, i - 1);
    rest.remove_prefix(i + 1);
    return inside;
  }
  throw InputError("a '{' is not closed");
}

bool cites_or_notes(std::string_view command) {
  return lower_case(command).find("cite") != std::string::npos ||
         command.find("footnote") != std::string_view::npos || command == "tnote" ||
         command == "tablenotemark" || command == "footref";
}

// The [p. 3]{key} of a \cite. Only a command that takes a group loses one.
void skip_arguments(std::string_view& rest, bool takes_a_group) {
  if (rest.starts_with('*')) rest.remove_prefix(1);
  while (trim(rest).starts_with('[') && rest.find(']') != std::string_view::npos)
    rest.remove_prefix(rest.find(']') + 1);
  if (!takes_a_group || !trim(rest).starts_with('{')) return;
  rest.remove_prefix(rest.find('{'));
  take_group(rest);
}

std::string without_commands(std::string_view rest) {
  std::string plain;
  while (!rest.empty()) {
    plain += take_while(rest, [](char c) { return c != '\\'; });
    if (rest.empty()) break;
    rest.remove_prefix(1);
    std::string_view name = take_while(rest, is_letter);
    if (name.empty() && !rest.empty()) {
      name = rest.substr(0, 1);
      rest.remove_prefix(1);
    }
    const auto* const known = std::ranges::find(commands, name, &Spelling::first);
    if (name == "sqrt" && rest.starts_with('{')) {
      plain += fmt::format("sqrt({})", take_group(rest));
    } else if (name.ends_with("frac") && rest.starts_with('{')) {
      const std::string_view above = take_group(rest);
      if (!rest.starts_with('{')) throw InputError("a \\frac needs two parts in braces");
      plain += without_commands(fmt::format("{}/{}", above, take_group(rest)));
    } else if (name == "mu") {
      plain += 'u';
      rest = trim(rest);
    } else if (std::ranges::count(greek_letters, name) > 0) {
      plain += name;
    } else if ((name == "phantom" || name == "hspace") && rest.starts_with('{')) {
      take_group(rest);
    } else if (cites_or_notes(name)) {
      skip_arguments(rest, name != "footnotemark");
      plain += "†";
    } else if (known != commands.end()) {
      plain += known->second;
    } else if (std::ranges::count(silent_commands, name) == 0) {
      throw InputError(fmt::format("the LaTeX command \\{} is not known; write it out", name));
    }
  }
  return plain;
}

// Writes each run of raised or of lowered characters as LaTeX would have it.
std::string with_script_marks(std::string_view rest, char mark,
                              const std::array<std::string_view, 12>& small) {
  constexpr std::string_view large = "0123456789+-";
  const auto take = [&](std::string_view& text) -> std::optional<char> {
    for (std::size_t i = 0; i < small.size(); ++i) {
      if (!text.starts_with(small[i])) continue;
      text.remove_prefix(small[i].size());
      return large[i];
    }
    return {};
  };
  std::string marked;
  while (!rest.empty()) {
    std::string run;
    while (const std::optional<char> next = take(rest)) {
      run += *next;
      // Unicode has no small decimal point.
      for (const std::string_view point : {".", "·", "⋅", "˙"}) {
        if (!rest.starts_with(point)) continue;
        if (std::string_view after = rest.substr(point.size()); !take(after)) continue;
        run += '.';
        rest.remove_prefix(point.size());
      }
    }
    if (run.empty()) {
      marked += rest.front();
      rest.remove_prefix(1);
    } else {
      marked += fmt::format("{}{{{}}}", mark, run);
    }
  }
  return marked;
}

// A thin space joins the groups of 6 436 and of 1.166 378 7. Elsewhere it is a space.
std::string with_groups_joined(std::string_view rest) {
  std::string plain;
  for (auto at = rest.find(thin_space); at != std::string_view::npos; at = rest.find(thin_space)) {
    plain += rest.substr(0, at);
    rest.remove_prefix(at + thin_space.size());
    std::string_view ahead = rest;
    const std::size_t after = take_while(ahead, is_digit).size();
    const std::size_t start = plain.find_last_not_of("0123456789") + 1;
    const std::size_t before = plain.size() - start;
    const bool in_decimals = start > 0 && plain[start - 1] == '.';
    const bool joins = before > 0 && (in_decimals ? before % 3 == 0 && after > 0 : after == 3);
    const bool parts_short_errors = plain.ends_with(')') && rest.starts_with('(');
    if (!joins && !parts_short_errors) plain += ' ';
  }
  return plain.append(rest);
}

std::string without_any(std::string_view text, std::string_view unwanted) {
  std::string kept(text);
  std::erase_if(kept, [&](char c) { return unwanted.find(c) != std::string_view::npos; });
  return kept;
}

struct Scripts {
  std::string upper;
  std::string lower;
};

// A superscript and a subscript in either order, or one alone.
Scripts take_scripts(std::string_view& rest) {
  Scripts scripts;
  for (std::string_view ahead = rest; ahead.find_first_of("^_") == 0; ahead = trim(rest)) {
    std::string& script = ahead.front() == '^' ? scripts.upper : scripts.lower;
    if (!script.empty()) break;
    ahead = trim(ahead.substr(1));
    if (ahead.starts_with('{')) {
      script = without_any(take_group(ahead), "{} ");
    } else if (!ahead.empty() && is_letter(ahead.front())) {
      script = take_while(ahead, [](char c) { return is_letter(c) || c == '.'; });
    } else {
      script = take_while(ahead, [](char c) { return c == '+' || c == '-'; });
      script += take_while(ahead, [](char c) { return is_digit(c) || c == '.'; });
    }
    if (script.empty()) throw InputError("a '^' or '_' has nothing after it");
    rest = ahead;
    // What follows a label belongs to the next error.
    if (script.find_first_of("+-0123456789") != 0) break;
  }
  return scripts;
}

// An error with two sides or with one, a power, or a label.
std::string spelled_out(const Scripts& scripts, std::string_view before) {
  const auto is_signed = [](const std::string& text) { return text.find_first_of("+-") == 0; };
  const auto& [upper, lower] = scripts;
  if (is_signed(upper) && is_signed(lower)) return fmt::format(" {} {}", upper, lower);

  before = trim(before);
  const bool takes_a_power =
      !before.empty() && (is_letter(before.back()) ||
                          before.substr(before.find_last_not_of("0123456789.") + 1) == "10");
  std::string plain;
  if (upper == "deg") {
    plain = " deg";
  } else if (upper.starts_with('+') && !takes_a_power) {
    plain = fmt::format(" {} -0", upper);
  } else if (!upper.empty() && !takes_a_power && !before.ends_with(')') &&
             (is_digit(upper.front()) || upper.front() == '(')) {
    throw InputError(fmt::format(
        "the raised {} could be a citation, a power or an error without its sign", upper));
  } else if (!upper.empty()) {
    plain = is_letter(upper.front()) ? fmt::format(" ({})", upper) : "^" + upper;
  }
  if (lower.starts_with('-')) return fmt::format("{} +0 {}", plain, lower);
  if (lower.empty()) return plain;
  if (is_digit(lower.front()) || lower.front() == '+') {
    throw InputError(fmt::format("the subscript {} is neither a lower error nor a label", lower));
  }
  return fmt::format("{} ({})", plain, without_any(lower, "()"));
}

// The `_` of a label such as (mc_size) or (K1_width) is no subscript.
bool ends_in_label(std::string_view plain) {
  if (!plain.empty() && is_letter(plain.back())) return true;
  std::string_view label = plain.substr(std::min(plain.rfind('('), plain.size()));
  if (label.size() < 2 || !is_letter(label[1])) return false;
  take_while(label, [](char c) { return c == '(' || c == '_' || is_letter(c) || is_digit(c); });
  return label.empty();
}

std::string without_scripts(std::string_view rest) {
  std::string plain;
  while (!rest.empty()) {
    if (rest.front() == '^' || (rest.front() == '_' && !ends_in_label(plain))) {
      const Scripts scripts = take_scripts(rest);
      plain += spelled_out(scripts, plain);
      continue;
    }
    if (rest.starts_with("}{")) plain += ' ';
    if (rest.front() != '{' && rest.front() != '}') plain += rest.front();
    rest.remove_prefix(1);
  }
  return plain;
}

}  // namespace

std::string plain_spelling(std::string_view text) {
  constexpr std::size_t longest = 2000;
  if (text.size() > longest)
    throw InputError(fmt::format("it is longer than the limit of {} bytes", longest));
  std::string plain = without_any(text, "$");
  for (const std::string_view about : {"~", "≈", "∼", "\\sim", "\\approx"}) {
    if (!trim(plain).starts_with(about)) continue;
    throw InputError("'about' a number is a 'claim', whose 'reading' says how near it must be");
  }
  plain = without_commands(plain);
  plain =
      with_script_marks(plain, '^', {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁺", "⁻"});
  plain =
      with_script_marks(plain, '_', {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉", "₊", "₋"});
  for (const auto& [from, to] : signs) plain = replaced(plain, from, to);
  plain = without_citations(replaced(replaced(with_groups_joined(plain), "~", " "), "{}", ""));
  plain = replaced(replaced(plain, "[", "("), "]", ")");
  plain = replaced(plain, "CL_{s}", "CL");
  return replaced(replaced(one_line(without_scripts(plain)), "( ", "("), "(GeV/c)", "GeV");
}

}  // namespace recharm::written
