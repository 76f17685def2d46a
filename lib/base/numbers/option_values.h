/// \file
/// The values of options, as a user writes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/numerics/interval.h"

namespace recharm {

/// `1e5` may stand for 100000.
/// \throws InputError for anything else than a whole number in `range`
std::uint64_t whole_number(const std::string& text, const Interval& range);

/// \throws InputError unless `text` is one of the `choices`
std::size_t place_among(std::string_view kind, const std::string& text,
                        const std::vector<std::string>& choices);

}  // namespace recharm
