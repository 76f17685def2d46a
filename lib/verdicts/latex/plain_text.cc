#include "lib/verdicts/latex/plain_text.h"

#include <algorithm>
#include <map>
#include <set>

#include "lib/base/io/text.h"

namespace recharm::latex {
namespace {

struct Rendering {
  std::string_view text;
  std::string_view dropped;  // Its first arguments, as Cursor::skip() takes them.
};

const std::map<std::string_view, Rendering>& renderings() {
  static const auto all = [] {
    std::map<std::string_view, Rendering> made;
    const auto add = [&](std::string_view names, Rendering rendering) {
      for (const std::string_view name : split(names, ' ')) made[name] = rendering;
    };
    add("pm textpm", {"±"});
    add("mp", {"∓"});
    add("times cdot texttimes", {"×"});
    add("% percent", {"%"});
    add("sim approx simeq thicksim textasciitilde", {"≈"});
    add("lt le leq leqslant lesssim ll textless", {"<"});
    add("gt ge geq geqslant gtrsim gg textgreater", {">"});
    add("equiv", {"="});
    add("to rightarrow longrightarrow", {"→"});
    add("ldots cdots dots textemdash textendash", {"--"});
    add("textminus", {"-"});
    add("oplus", {"⊕"});
    add("vert lvert rvert |", {"|"});
    add("langle", {"⟨"});
    add("rangle", {"⟩"});
    add("circ degree", {"°"});
    add("dagger dag ddagger ddag ast star", {"*"});
    add(", thinspace", {thin_space});
    add("; : quad qquad enspace hfill newline linebreak par item", {" "});
    add("\\ tabularnewline", {" ", "so"});
    made[" "] = {" "};
    add("! / - ( ) [ ] @ left right big Big bigg Bigg bigl bigr Bigl Bigr text textbf textit "
        "textrm textsf texttt "
        "textsc textup textnormal emph mathrm mathbf mathit mathsf mathtt mathcal mathbb mathscr "
        "boldsymbol bm bf it rm "
        "sf tt em sc cal mit bfseries itshape boldmath unboldmath mbox hbox fbox ac acs gls Gls "
        "acrshort boxed ensuremath "
        "xspace underline underbrace overbrace "
        "operatorname tiny scriptsize footnotesize small normalsize large Large LARGE displaystyle "
        "textstyle "
        "scriptstyle scriptscriptstyle centering raggedright raggedleft arraybackslash nonumber "
        "notag relax protect "
        "noindent allowbreak nobreak strut hline toprule midrule bottomrule limits nolimits rlap "
        "llap mathclap smash",
        {});
    add("num tablenum numprint np SI qty si unit makecell thead shortstack", {"", "so"});
    add("cite citep citet autocite parencite textcite onlinecite ref eqref cref Cref autoref "
        "pageref label footnote "
        "tnote tablefootnote footnotetext hspace vspace phantom hphantom vphantom color cellcolor "
        "rowcolor textcolor "
        "colorbox includegraphics url href index cline cdashline raisebox scalebox rotatebox "
        "parbox noalign "
        "textsuperscript documentclass bibliography bibliographystyle pacs sisetup newlength begin "
        "end",
        {"", "soom"});
    add("footnotemark", {"", "o"});
    add("rule resizebox setlength addtolength setcounter", {"", "somm"});
    add("multirow", {"", "omomo"});
    add("multicolumn", {"", "mm"});
    constexpr std::string_view greek =
        "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ kappa κ lambda "
        "λ mu μ nu ν xi ξ "
        "pi π rho ρ sigma σ tau τ phi φ varphi φ chi χ psi ψ omega ω ell ℓ Gamma Γ Delta Δ Theta Θ "
        "Lambda Λ Xi Ξ "
        "Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω sqrt √ infty ∞ prime '";
    const std::vector<std::string_view> words = split(greek, ' ');
    for (std::size_t i = 0; i < words.size(); i += 2) made[words[i]] = {words[i + 1]};
    return made;
  }();
  return all;
}

// The size that follows `\kern` is no printed number.
void skip_dimension(Cursor& cursor) {
  const auto next_is = [&](std::string_view signs) {
    const TokenSpan rest = cursor.rest();
    return !rest.empty() && rest[0].kind == Token::Kind::character &&
           signs.find(rest[0].text) != std::string_view::npos;
  };
  while (next_is(" =+-.0123456789")) cursor.take();
  for (int i = 0; i < 2 && next_is("emxptucin"); ++i) cursor.take();
}

void render(TokenSpan tokens, Text& text, int depth) {
  if (depth > 50) return;
  for (Cursor cursor(tokens); !cursor.empty();) {
    const Token& token = cursor.take();
    const auto enclose = [&](std::string_view before, std::string_view after) {
      text.append(before, token.place);
      render(cursor.argument(), text, depth + 1);
      text.append(after, token.place);
    };
    if (token.kind == Token::Kind::comment || token.is('{') || token.is('}') || token.is('$'))
      continue;
    if (token.is('^') || token.is('_')) {
      const std::size_t size = text.characters.size();
      enclose(token.text + "{", "}");
      if (text.characters.size() == size + 3) text.cut_to(size);
    } else if (token.kind != Token::Kind::command) {
      text.append(token.is('~') || token.is('&') || token.text == "\n" ? " " : token.text,
                  token.place);
    } else if (token.is("frac") || token.is("dfrac") || token.is("tfrac") || token.is("nicefrac")) {
      enclose("(", ")");
      enclose("/(", ")");
    } else if (token.is("bar") || token.is("overline")) {
      enclose("", "\u0304");
    } else if (token.is("substack")) {
      const TokenSpan lines = cursor.argument();
      const auto end_of_upper =
          std::ranges::find_if(lines, [](const Token& one) { return one.is("\\"); });
      text.append("^{", token.place);
      render({lines.begin(), end_of_upper}, text, depth + 1);
      text.append("}_{", token.place);
      render({end_of_upper, lines.end()}, text, depth + 1);
      text.append("}", token.place);
    } else if (token.is("texorpdfstring")) {
      enclose("", "");
      cursor.argument();
    } else if (token.is("kern") || token.is("mkern") || token.is("mskip") || token.is("hskip") ||
               token.is("vskip") || token.is("tabcolsep")) {
      skip_dimension(cursor);
    } else if (token.is("begin")) {
      const std::string name = characters_of(cursor.argument());
      if (name.starts_with("tabular") || name == "array") cursor.skip("om");
    } else if (const auto known = renderings().find(token.text); known != renderings().end()) {
      cursor.skip(known->second.dropped);
      text.append(known->second.text, token.place);
      // In `\SI{5}{3\GeV}` the unit must not run into the digits.
      if (token.is("SI") || token.is("qty")) enclose("", " ");
    } else {
      text.append(token.text, token.place);
      // Or the digits would pass for a part of its name.
      if (!cursor.empty() && is_digit(cursor.rest().front().text.front()))
        text.append(" ", token.place);
    }
  }
}

}  // namespace

void Text::append(std::string_view more, Place place) {
  if (more == " " && (characters.empty() || characters.back() == ' ')) return;
  characters += more;
  places.resize(characters.size(), place);
}

void Text::append(const Text& more) {
  characters += more.characters;
  places.insert(places.end(), more.places.begin(), more.places.end());
}

void Text::cut_to(std::size_t size) {
  characters.resize(size);
  places.resize(size);
}

Text plain_text(TokenSpan tokens) {
  Text text;
  render(tokens, text, 0);
  return text;
}

bool has_fixed_meaning(std::string_view command) {
  static const std::set<std::string_view> names{
      "pm",       "mp",      "times",      "num",   "SI",          "frac",     "hline",
      "toprule",  "midrule", "bottomrule", "cline", "multicolumn", "multirow", "caption",
      "chapter",  "section", "subsection", "cite",  "ref",         "eqref",    "label",
      "footnote", "begin",   "end",        "input", "include",     "\\",       "tabularnewline",
      "xspace",   "text",    "%",          ",",     "(",           ")",        "[",
      "]",        "phantom"};
  return names.contains(command);
}

}  // namespace recharm::latex
