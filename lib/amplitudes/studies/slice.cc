#include "lib/amplitudes/studies/slice.h"

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm {

std::vector<std::size_t> Slice::indices(std::size_t total) const {
  std::vector<std::size_t> all;
  all.reserve(total / count + 1);
  for (std::size_t index = number - 1; index < total; index += count) all.push_back(index);
  return all;
}

std::string to_string(const Slice& slice) {
  return fmt::format("{}/{}", slice.number, slice.count);
}

Slice parse_slice(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '/');
  const auto number = exactly<std::size_t>(parts.front());
  const auto count = exactly<std::size_t>(parts.back());
  if (parts.size() != 2 || !number || !count || *count < 1 || *count > 1'000'000) {
    throw InputError(fmt::format("expected I/N, as 3/10, with N up to a million, not '{}'", text));
  }
  if (*number < 1 || *number > *count) {
    throw InputError(fmt::format("there is no slice {}: they count from 1/{} to {}/{}{}", text,
                                 *count, *count, *count,
                                 *number == 0 ? ", so add 1 to an index that counts from 0" : ""));
  }
  return {*number, *count};
}

}  // namespace recharm
