// Tells the formulas that LaTeX may typeset from all others.
#include <algorithm>
#include <utility>
#include <vector>

#include "lib/base/document/latex_text.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// Each has a space on either side.
constexpr std::string_view math_symbols =
    " alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi "
    "pi rho varrho sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma "
    "Upsilon Phi Psi Omega ell pm mp times cdot to rightarrow leftarrow le leq ge geq approx sim "
    "ast star prime circ infty perp parallel % ";
constexpr std::string_view math_functions = " sin cos tan ln log exp , ; ! ";
constexpr std::string_view math_fonts = " rm it bf cal ";
constexpr std::string_view math_wrappers =
    " bar overline tilde hat vec sqrt mathrm mathit mathbf mathcal ";

bool is_listed(std::string_view command, std::string_view list) {
  return !command.empty() && list.find(" " + std::string(command) + " ") != std::string_view::npos;
}

class MathChecker {
 public:
  explicit MathChecker(std::string_view formula) : rest_(formula) {}

  bool is_safe() {
    return !trim(rest_).empty() && rest_.size() <= longest && run() && rest_.empty();
  }

 private:
  // This also bounds the depth of the groups, of which TeX allows 255.
  static constexpr std::size_t longest = 200;

  bool take(char sign) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view take_command() {
    const auto letters = std::ranges::find_if_not(rest_, is_letter) - rest_.begin();
    const std::string_view name = rest_.substr(0, std::max<std::size_t>(letters, 1));
    rest_.remove_prefix(name.size());
    return name;
  }

  // A sign, a symbol or a group, which alone can be the argument of a script or an accent.
  bool argument() {
    if (take('{')) return run() && take('}');
    if (take('\\')) return is_listed(take_command(), math_symbols);
    if (rest_.empty()) return false;
    const char sign = rest_.front();
    rest_.remove_prefix(1);
    return is_letter(sign) || is_digit(sign) ||
           std::string_view("+-=<>()[]|/.,:*").find(sign) != std::string_view::npos;
  }

  // A change of font is no nucleus, so the scripts on its two sides belong together.
  bool take_font() {
    const std::string_view before = rest_;
    if (take('\\') && is_listed(take_command(), math_fonts)) return true;
    rest_ = before;
    return false;
  }

  bool nucleus() {
    const std::string_view before = rest_;
    if (take('\\')) {
      const std::string_view command = take_command();
      if (is_listed(command, math_functions)) return true;
      if (is_listed(command, math_wrappers)) return !trim(rest_).starts_with('[') && argument();
    }
    rest_ = before;
    return argument();
  }

  // Up to the end of the group. A second script of one kind is an error in TeX.
  bool run() {
    bool has_upper = false;
    bool has_lower = false;
    while (!trim(rest_).empty() && !trim(rest_).starts_with('}')) {
      if (take('^')) {
        if (std::exchange(has_upper, true) || !argument()) return false;
      } else if (take('_')) {
        if (std::exchange(has_lower, true) || !argument()) return false;
      } else if (take('\'')) {
        if (std::exchange(has_upper, true)) return false;
      } else if (!take_font()) {
        if (!nucleus()) return false;
        has_upper = has_lower = false;
      }
    }
    rest_ = trim(rest_);
    return true;
  }

  std::string_view rest_;
};

}  // namespace

std::string latex_words_with_math(std::string_view text) {
  const std::string line = one_line(text);
  const std::vector<std::string_view> parts = split(line, '$');
  if (parts.size() % 2 == 0) return latex_words(line);
  std::string result;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    std::string next = i % 2 == 0 ? std::string(parts[i]) : "$" + std::string(parts[i]) + "$";
    if (i % 2 == 0 || !MathChecker(parts[i]).is_safe()) next = latex_words(next);
    // Two dollars start a display.
    result += result.ends_with('$') && next.starts_with('$') ? "{}" + next : next;
  }
  return result;
}

}  // namespace recharm
