#include "lib/amplitudes/dynamics/line_shape.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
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

}  // namespace

const LineShapeConstant* LineShape::constant(std::string_view key) const {
  const auto found = std::ranges::find(constants, key, &LineShapeConstant::name);
  return found == constants.end() ? nullptr : &*found;
}

void check_own_shape(const OwnLineShape& shape) {
  using enum LineShapeConstant::Form;
  const auto require = [&](bool holds, const std::string& cause) {
    if (!holds) throw InputError({fmt::format("the line shape '{}'", shape.name)}, cause);
  };
  const std::vector<std::string_view> parts = split(shape.name, '/');
  require(parts.size() == 2 && std::ranges::all_of(parts, is_plain_word),
          "a name of your own is as 'my_group/gaussian', in lower case");
  require(shape.formula != nullptr, "it has no formula");
  require(shape.tags.empty(), "only a built-in one can have a tag");
  require(std::ranges::count(shape.constants, decay, &LineShapeConstant::form) < 2,
          "only one of its constants can be a decay");
  std::set<std::string> taken{"lineshape", "spin", "parity", "charge", "radius", "share"};
  for (const LineShapeConstant& one : shape.constants) {
    const bool is_mass = one.name == "mass" || one.name == "width";
    require(is_plain_word(one.name) && is_plain_word(one.stem) && taken.insert(one.name).second &&
                (!is_mass || one.form == number),
            fmt::format("a constant cannot be called '{}'", one.name));
    const std::string base =
        is_mass ? "GeV" : (one.unit.empty() ? "" : to_string(parse_unit(one.unit).dimension));
    require(one.unit == base, fmt::format("the unit of '{}' must be '{}'", one.name, base));
    if (one.form != list && one.form != channels) continue;
    for (const LineShapeConstant& other : shape.constants) {
      const std::string& key = other.form == number ? other.name : other.stem + "1";
      require(&other == &one || !matches(one.stem + "[0-9]*", key),
              fmt::format("an element of '{}' could be taken for '{}'", one.name, other.name));
    }
  }
}

AddedLineShape::AddedLineShape(OwnLineShape shape) {
  if (additions().are_in_use) {
    throw std::logic_error("the line shape " + shape.name + " is added after a model was read");
  }
  additions().shapes.push_back(std::move(shape));
}

const std::vector<LineShape>& line_shapes() {
  static const std::vector<LineShape> all = [] {
    additions().are_in_use = true;
    std::vector<LineShape> shapes = built_in_line_shapes();
    for (const OwnLineShape& own : additions().shapes) {
      check_own_shape(own);
      if (std::ranges::count(shapes, own.name, &LineShape::name) > 0)
        throw InputError(fmt::format("the line shape '{}' is added twice", own.name));
      shapes.push_back(own);
    }
    return shapes;
  }();
  return all;
}

const LineShape& line_shape(std::string_view name) {
  const auto found = std::ranges::find(line_shapes(), name, &LineShape::name);
  if (found != line_shapes().end()) return *found;
  throw InputError(not_among("line shape", name, transformed(line_shapes(), &LineShape::name)));
}

}  // namespace recharm
