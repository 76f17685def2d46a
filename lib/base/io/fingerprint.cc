#include "lib/base/io/fingerprint.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/core.h>

namespace recharm {

// Each step can be undone, so a change of a single word always shows.
Digest& Digest::whole(std::uint64_t value) {
  constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
  state_ = ((state_ ^ value) + 1) * odd;
  state_ = (state_ ^ (state_ >> 32U)) * odd;
  state_ ^= state_ >> 29U;
  return *this;
}

Digest& Digest::number(double value) {
  return whole(std::isnan(value) ? UINT64_MAX : std::bit_cast<std::uint64_t>(value));
}

Digest& Digest::numbers(std::span<const double> values) {
  for (const double value : values) number(value);
  return whole(values.size());
}

Digest& Digest::text(std::string_view value) {
  for (const char byte : value) whole(static_cast<unsigned char>(byte));
  return whole(value.size());
}

std::string Digest::hex() const { return fmt::format("{:016x}", state_); }

std::string value_of(const Fingerprint& fingerprint, std::string_view name) {
  const auto found = std::ranges::find(fingerprint, name, &Trait::name);
  return found == fingerprint.end() ? "" : found->value;
}

std::vector<std::string> differences(const Fingerprint& one, const Fingerprint& other) {
  std::vector<std::string> names;
  for (const Fingerprint* either : {&one, &other}) {
    for (const auto& [name, value] : *either) {
      if (value_of(one, name) != value_of(other, name) && std::ranges::count(names, name) == 0)
        names.push_back(name);
    }
  }
  return names;
}

}  // namespace recharm
