/// \file
/// The words for how well a number reproduces, and for what it rests on.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace recharm {

/// Where a recomputed number comes from. A number has the last basis of any step behind it.
enum class Basis : std::uint8_t {
  input,       ///< Nowhere: it is not recomputed.
  arithmetic,  ///< The paper's other printed numbers and cited inputs.
  model,       ///< Integrating the paper's model.
  closure,     ///< Fitting simulated events, which can check an error and never a central value.
};

/// In the order in which they need attention.
enum class Verdict : std::uint8_t {
  differs,      ///< Outside the tolerance and any allowance: the authors slipped.
  approximate,  ///< Outside the tolerance, inside an allowance.
  reproduced,   ///< Inside the derived tolerance.
  derived,      ///< Ours; no paper prints it.
  taken,        ///< Not checked: it is not recomputed, or recomputing it decides nothing.
};

constexpr std::string_view to_string(Basis basis) {
  return std::array{"input", "arithmetic", "model", "closure"}.at(static_cast<std::size_t>(basis));
}

constexpr std::string_view to_string(Verdict verdict) {
  return std::array{"differs", "approximate", "reproduced", "derived", "taken"}.at(
      static_cast<std::size_t>(verdict));
}

}  // namespace recharm
