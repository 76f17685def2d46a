/// \file
/// Tells whether two processes or two files describe the same work, and if not, what differs.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace recharm {

/// 64 bits that any accidental change of the input changes. They are stored in files, so the
/// arithmetic must stay as it is.
class Digest {
 public:
  Digest& whole(std::uint64_t value);
  /// By its bits, but all NaNs are alike.
  Digest& number(double value);
  Digest& numbers(std::span<const double> values);
  Digest& text(std::string_view value);

  std::uint64_t value() const { return state_; }
  std::string hex() const;

 private:
  std::uint64_t state_ = 0;
};

/// One of the things that decide a result.
struct Trait {
  std::string name;
  std::string value;

  bool operator==(const Trait&) const = default;
};

using Fingerprint = std::vector<Trait>;

/// The value of the trait `name`; empty if there is none.
std::string value_of(const Fingerprint& fingerprint, std::string_view name);

/// The names of the traits that differ, or that only one of the two has.
std::vector<std::string> differences(const Fingerprint& one, const Fingerprint& other);

}  // namespace recharm
