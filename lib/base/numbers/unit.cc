#include "lib/base/numbers/unit.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>
#include <optional>
#include <sstream>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

const std::vector<Unit>& known_units() {
  static const std::vector<Unit> units{
      {"%", {}, -2},
      {"sigma", {}, 0},
      {"eV", {.energy = 1}, -9},
      {"keV", {.energy = 1}, -6},
      {"MeV", {.energy = 1}, -3},
      {"GeV", {.energy = 1}, 0},
      {"TeV", {.energy = 1}, 3},
      {"fs", {.time = 1}, -15},
      {"ps", {.time = 1}, -12},
      {"ns", {.time = 1}, -9},
      {"us", {.time = 1}, -6},
      {"ms", {.time = 1}, -3},
      {"s", {.time = 1}, 0},
      {"ab", {.area = 1}, -3},
      {"fb", {.area = 1}, 0},
      {"pb", {.area = 1}, 3},
      {"nb", {.area = 1}, 6},
      {"ub", {.area = 1}, 9},
      {"mb", {.area = 1}, 12},
      {"mrad", {.angle = 1}, -3},
      {"rad", {.angle = 1}, 0},
      {"deg", {.angle = 1}, 0, std::numbers::pi / 180},
  };
  return units;
}

// The unit and its exponent.
std::optional<std::pair<const Unit*, int>> read_power(std::string_view word) {
  for (const std::string_view light : {"/c^4", "/c4", "/c^2", "/c2", "/c"}) {
    if (word.ends_with(light) && word.find("eV") != std::string_view::npos) {
      word.remove_suffix(light.size());
    }
  }
  int exponent = 1;
  if (const std::size_t mark = word.find_first_of("^-23456789"); mark != std::string_view::npos) {
    const std::string_view digits = word.substr(word[mark] == '^' ? mark + 1 : mark);
    const auto [end, status] = std::from_chars(digits.begin(), digits.end(), exponent);
    if (status != std::errc{} || end != digits.end() || exponent < -9 || exponent > 9) return {};
    word = word.substr(0, mark);
  }
  const auto found = std::ranges::find(known_units(), word, &Unit::symbol);
  if (found == known_units().end()) return {};
  return std::pair{&*found, exponent};
}

}  // namespace

std::string to_string(const Dimension& dimension) {
  std::vector<std::string> parts;
  const auto add = [&](const char* symbol, int power) {
    if (power != 0) parts.push_back(power == 1 ? symbol : fmt::format("{}^{}", symbol, power));
  };
  add("GeV", dimension.energy);
  add("s", dimension.time);
  add("fb", dimension.area);
  add("rad", dimension.angle);
  return join(parts, " ");
}

bool is_unit(std::string_view word) { return read_power(word).has_value(); }

std::string in_words(const Dimension& dimension) {
  return dimension == Dimension{} ? "a plain number" : "in " + to_string(dimension);
}

Unit parse_unit(std::string_view text) {
  Unit product{.symbol = one_line(text)};
  std::istringstream words(product.symbol);
  for (std::string word; words >> word;) {
    const auto power = read_power(word);
    if (!power) {
      const bool is_length = word == "fm" || word == "/GeV" || word == "1/GeV";
      throw InputError(is_length
                           ? "a length is written in GeV^-1, not '" + word + "'"
                           : unknown("unit", word, transformed(known_units(), &Unit::symbol)));
    }
    const auto [unit, exponent] = *power;
    product.dimension.energy += exponent * unit->dimension.energy;
    product.dimension.time += exponent * unit->dimension.time;
    product.dimension.area += exponent * unit->dimension.area;
    product.dimension.angle += exponent * unit->dimension.angle;
    product.power_of_ten += exponent * unit->power_of_ten;
    product.factor *= std::pow(unit->factor, exponent);
  }
  return product;
}

}  // namespace recharm
