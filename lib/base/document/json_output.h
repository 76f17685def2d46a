/// \file
/// What all writers of JSON share, so that one thing has one form in every command.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "lib/base/minimise/minimise.h"
#include "lib/base/numbers/quantity.h"

namespace recharm {

using Json = nlohmann::ordered_json;

/// Numbers that are not finite become null, and bytes that are not UTF-8 become U+FFFD.
inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

inline Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

inline Json value_and_error(double value, const std::optional<double>& error) {
  return {{"value", value}, {"error", or_null(error)}};
}

template <typename Range, typename Convert>
Json array_of(const Range& items, const Convert& convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

/// \param named anything with a `name` for each unknown
template <typename Named>
Json problems_json(const std::vector<Problem>& problems, const std::vector<Named>& named) {
  return array_of(problems, [&](const Problem& problem) {
    return Json{{"kind", to_string(problem.trouble)},
                {"parameters", array_of(problem.unknowns, [&](auto i) { return named[i].name; })},
                {"message", problem.message}};
  });
}

/// By name and name, since a reader of JSON need not keep the order of keys.
/// \param names of the rows; an empty one leaves its row and column out
template <typename Rows>
Json covariance_json(const std::vector<std::string>& names, const Rows& covariance) {
  Json matrix = Json::object();
  for (std::size_t i = 0; i < names.size(); ++i) {
    for (std::size_t j = 0; j < names.size(); ++j) {
      if (!names[i].empty() && !names[j].empty()) matrix[names[i]][names[j]] = covariance[i][j];
    }
  }
  return matrix;
}

/// The same for the unknowns of a fit that have an error.
template <typename Named>
Json covariance_json(const Minimum& minimum, const std::vector<Named>& named) {
  std::vector<std::string> names(named.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (minimum.error(i)) names[i] = named[i].name;
  }
  return covariance_json(names, minimum.covariance);
}

inline Json error_budget_json(const Quantity& quantity) {
  return array_of(error_budget(quantity), [](const ErrorShare& part) {
    return Json{
        {"source", part.source}, {"label", part.label}, {"size", part.size}, {"share", part.share}};
  });
}

}  // namespace recharm
