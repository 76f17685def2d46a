/// \file
/// What a model may refer to by name: numbers that stand elsewhere, and built-in models.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/numbers/quantity.h"

namespace recharm {

/// Gives the number of the entry with this ID, which should be in this unit.
using EntrySource = std::function<Quantity(const std::string& id, std::string_view unit)>;

/// An empty one serves every model that stands alone. catalogue_of() gives that of the papers.
struct Catalogue {
  struct Model {
    std::string_view name;
    std::string_view path;  ///< For messages only.
    std::string_view text;
  };

  EntrySource entries;
  std::vector<Model> models;
  /// Empty unless some entries were set to other values. It then says what that means for a model
  /// that names the entries with these IDs.
  std::function<std::vector<std::string>(std::set<std::string> ids)> what_if;
};

}  // namespace recharm
