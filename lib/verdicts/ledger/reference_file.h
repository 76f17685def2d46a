/// \file
/// Reads the file that holds the printed numbers of a paper.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lib/verdicts/ledger/correlations.h"
#include "lib/verdicts/ledger/entry.h"
#include "lib/verdicts/ledger/remarks.h"

namespace recharm {

/// The contents of one file of `reference_values/`. The manual's page on reference files has
/// the format.
struct ReferenceFile {
  std::string paper;  ///< The stem that starts each of its IDs.
  Location location;  ///< Of the key `paper`.
  std::string title;
  std::string version;  ///< Which version of the paper was read.
  std::vector<Entry> entries;
  std::vector<Finding> findings;
  std::vector<Convention> conventions;
  std::vector<Allowance> allowances;
  Correlations correlations;
  std::vector<std::string> headlines;  ///< The IDs of its main results.

  /// The entries whose name or ID matches a shell pattern, in the order of the file.
  /// \throws InputError if there is none, naming the nearest
  std::vector<const Entry*> matching(std::string_view pattern) const;
};

/// What becomes of a number that cannot be read.
enum class BadNumbers : std::uint8_t {
  refused,
  kept,  ///< As an entry that is Entry::unreadable.
};

/// \param file the name that errors give
/// \throws InputError with file, line and cause
ReferenceFile parse_reference_file(std::string_view text, const std::string& file,
                                   BadNumbers bad_numbers = BadNumbers::refused);

}  // namespace recharm
