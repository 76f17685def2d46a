#include "lib/base/columns/weight_column.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

// The runs of letters in lower case. A capital after a small letter starts one too.
std::vector<std::string> words_in_name(std::string_view name) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char c : name) {
    if (is_letter(c)) {
      if (!is_letter(previous) || (previous >= 'a' && c < 'a')) words.emplace_back();
      words.back() += c;
    }
    previous = c;
  }
  return transformed(words, lower_case);
}

bool spells_weight(std::string_view word) {
  const auto has = [&](std::string_view part) { return word.find(part) != std::string_view::npos; };
  if (has("weighted") || has("lightweight") || has("heavyweight")) return false;
  return has("weight") || has("wgt") || has("wght") || word == "splot";
}

// A lone w is also a boson or a width, so it counts only beside words that say whose weight it is.
bool abbreviates_weight(std::string_view letters) {
  constexpr std::array<std::string_view, 28> owners{
      "signal", "sig",  "nsig",     "background", "bkg",    "nbkg", "bg",   "event", "evt", "ev",
      "mc",     "gen",  "data",     "total",      "tot",    "eff",  "acc",  "pid",   "trk", "track",
      "kin",    "corr", "sideband", "sb",         "pileup", "pu",   "lumi", "phsp"};
  for (std::size_t before = 0; before != letters.size();) {
    before = letters.size();
    for (const std::string_view owner : owners) {
      if (letters.starts_with(owner)) letters.remove_prefix(owner.size());
      if (letters.ends_with(owner)) letters.remove_suffix(owner.size());
    }
  }
  return letters == "w" || letters == "ws" || letters == "wt" || letters == "wts" ||
         letters == "sw" || letters == "sws" || letters == "swt";
}

// `sWeight`, `nsig_sw`, `evt_wgt` or `w`, but not `W_mass`, `swap` or `weighted_time`.
bool looks_like_weight(std::string_view name) {
  const std::vector<std::string> words = words_in_name(name);
  const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  if (std::ranges::any_of(words, spells_weight) || abbreviates_weight(join(words, ""))) return true;
  // Software is sw too.
  return (has("sw") || has("wt")) && !has("version") && !has("release") && !has("trigger");
}

}  // namespace

std::optional<std::string> choose_weight(const TableReader& table, const std::string& choice,
                                         const std::vector<std::string>& others,
                                         std::string_view scope) {
  if (folded_name(choice) == no_weight) return std::nullopt;
  if (!choice.empty() && table.has(choice)) return choice;

  std::vector<std::string> likely;
  for (std::size_t i = 0; i < table.names().size(); ++i) {
    const std::string& name = table.names()[i];
    if (std::ranges::count(others, name, folded_name) > 0) continue;
    if (choice.empty() && name == "weight" && table.is_renamed(i)) return name;
    // The file's letter case may part the words, or be arbitrary.
    if (looks_like_weight(name) || looks_like_weight(table.spelling(i)))
      likely.push_back(table.spelling(i));
  }
  if (choice.empty() && likely.empty()) return std::nullopt;
  const auto is_documented = [](const std::string& name) { return folded_name(name) == "weight"; };
  if (choice.empty() && std::ranges::all_of(likely, is_documented)) return "weight";

  const auto giving = [&](std::string_view column) {
    return option("weight", shell_word(excerpt(column).append(scope)));
  };
  const std::string none = giving(no_weight);
  if (!choice.empty()) {
    throw InputError(
        table.header_location(),
        fmt::format("there is no column '{}' for {}; the nearest is '{}', and {} leaves the "
                    "events unweighted",
                    excerpt(choice), option("weight"),
                    excerpt(nearest(choice, likely.empty() ? table.names() : likely)), none));
  }
  const std::string use = giving(*std::ranges::find_if_not(likely, is_documented));
  throw InputError(
      table.header_location(),
      likely.size() == 1
          ? fmt::format(
                "the column '{}' looks like a weight; give {} to use it, or {} to ignore it",
                excerpt(likely.front()), use, none)
          : fmt::format("the columns '{}' look like weights; choose one, as {} does, or give {} to "
                        "ignore them",
                        excerpt(join(likely, "', '")), use, none));
}

}  // namespace recharm
