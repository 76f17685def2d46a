#include "lib/amplitudes/hadronic/own_line_shape.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include <fmt/core.h>

#include "lib/amplitudes/hadronic/line_shapes.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/unit.h"

namespace recharm {
namespace {

struct Additions {
  std::vector<OwnLineShape> shapes;
  bool are_in_use = false;
};

Additions& additions() {
  static Additions all;
  return all;
}

bool is_plain_word(std::string_view word) {
  return !word.empty() &&
         word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

void check_own_shape(const OwnLineShape& shape) {
  const std::vector<std::string_view> parts = split(shape.name, '/');
  if (parts.size() != 2 || !std::ranges::all_of(parts, is_plain_word)) {
    throw InputError("a name of your own is as 'my_group/gaussian', in lower case");
  }
  if (!shape.formula) throw InputError("it has no formula");
  std::set<std::string> taken{"lineshape", "spin", "parity", "charge", "radius", "share"};
  for (const auto& [name, unit] : shape.constants) {
    if (!is_plain_word(name) || !taken.insert(name).second) {
      throw InputError(fmt::format("a constant cannot be called '{}'", name));
    }
    const bool is_mass = name == "mass" || name == "width";
    const std::string base = is_mass        ? "GeV"
                             : unit.empty() ? ""
                                            : to_string(parse_unit(unit).dimension);
    if (unit != base) throw InputError(fmt::format("the unit of '{}' must be '{}'", name, base));
  }
}

}  // namespace

LineShape line_shape_from(const OwnLineShape& own) {
  at({fmt::format("the line shape '{}'", own.name)}, [&] { check_own_shape(own); });
  std::vector<std::string> names{"radius"};
  for (const LineShapeConstant& constant : own.constants) names.push_back(constant.name);
  const auto formula = [own, names](const TwoBodyDecay& decay, const ResonanceInputs& in) {
    return own.formula(decay, [&](std::string_view name) {
      if (std::ranges::count(names, name) == 0) {
        throw InputError(fmt::format("the line shape {} reads an {}", own.name,
                                     not_among("constant", name, names)));
      }
      return in.constant(name);
    });
  };
  return {.name = own.name,
          .meaning = own.meaning,
          .keys = own.constants,
          .suits = own.needs_two_daughters ? Suits::two_bodies : Suits::any_decay,
          .has_peak = own.has_peak,
          .formula = formula};
}

AddedLineShape::AddedLineShape(OwnLineShape shape) {
  if (additions().are_in_use) {
    throw std::logic_error("the line shape " + shape.name + " is added after a model was read");
  }
  additions().shapes.push_back(std::move(shape));
}

std::vector<LineShape> with_added_line_shapes(std::vector<LineShape> shapes) {
  additions().are_in_use = true;
  for (const OwnLineShape& own : additions().shapes) {
    if (std::ranges::count(shapes, own.name, &LineShape::name) > 0) {
      throw InputError(fmt::format("the line shape '{}' is added twice", own.name));
    }
    shapes.push_back(line_shape_from(own));
  }
  return shapes;
}

}  // namespace recharm
