/// \file
/// Turns values into bytes and back, exactly, for another process of the same program.
#pragma once

#include <concepts>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace recharm {
namespace packing {

struct Anything {
  template <typename T>
  operator T() const;
};

template <typename T, typename... Members>
concept HasAtLeast = requires { T{Members()...}; };

/// Calls `visit` with all members of a struct of two to four. Any other does not compile, so a
/// member that is added later cannot be left behind.
template <typename Struct, typename Visit>
void with_members(Struct& value, const Visit& visit) {
  if constexpr (HasAtLeast<Struct, Anything, Anything, Anything, Anything>) {
    auto& [a, b, c, d] = value;
    visit(a, b, c, d);
  } else if constexpr (HasAtLeast<Struct, Anything, Anything, Anything>) {
    auto& [a, b, c] = value;
    visit(a, b, c);
  } else {
    auto& [a, b] = value;
    visit(a, b);
  }
}

template <typename T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T>;
template <typename T>
concept List = requires(T list) { list.resize(0); };
template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <typename T>
void put(std::string& bytes, const T& value) {
  if constexpr (Plain<T>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (List<T>) {
    put(bytes, value.size());
    for (const auto& element : value) put(bytes, element);
  } else if constexpr (Optional<T>) {
    put(bytes, value.has_value());
    if (value) put(bytes, *value);
  } else {
    with_members(value, [&](const auto&... members) { (put(bytes, members), ...); });
  }
}

template <typename T>
T take(std::string_view& bytes) {
  T value{};
  if constexpr (Plain<T>) {
    if (bytes.size() < sizeof value) throw std::logic_error("a packed value is cut short");
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
    bytes.remove_prefix(sizeof value);
  } else if constexpr (List<T>) {
    value.resize(take<std::size_t>(bytes));
    for (auto& element : value) element = take<typename T::value_type>(bytes);
  } else if constexpr (Optional<T>) {
    if (take<bool>(bytes)) value = take<typename T::value_type>(bytes);
  } else {
    with_members(value, [&]<typename... Members>(Members&... members) {
      ((members = take<Members>(bytes)), ...);
    });
  }
  return value;
}

}  // namespace packing

/// \param value a number, or strings, vectors, optionals and small structs of such
template <typename T>
std::string packed(const T& value) {
  std::string bytes;
  packing::put(bytes, value);
  return bytes;
}

template <typename T>
T unpacked(std::string_view bytes) {
  return packing::take<T>(bytes);
}

}  // namespace recharm
