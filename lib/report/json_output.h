/// \file
/// What all writers of JSON share.
#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "lib/fit/minimise.h"

namespace recharm {

using Json = nlohmann::ordered_json;

/// Numbers that are not finite become null, and bytes that are not UTF-8 become U+FFFD.
inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

inline Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// \param named anything with a `name` for each unknown
template <typename Named>
Json problems_json(const std::vector<Problem>& problems, const std::vector<Named>& named) {
  Json all = Json::array();
  for (const Problem& problem : problems) {
    Json names = Json::array();
    for (const std::size_t i : problem.unknowns) names.push_back(named[i].name);
    all.push_back({{"kind", to_string(problem.trouble)},
                   {"parameters", names},
                   {"message", problem.message}});
  }
  return all;
}

}  // namespace recharm
