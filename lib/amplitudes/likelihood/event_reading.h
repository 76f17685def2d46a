/// \file
/// The options that say how a user's tables are read, as a user writes them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/events/event_file.h"

namespace recharm {

// Each throws InputError for text of another form.

/// As `K,pi1,pi2`.
std::vector<std::string> parse_particles(std::string_view text);
/// `GeV` or `MeV`, in any letter case.
MomentumUnit parse_momentum_unit(std::string_view text);
/// `OLD=NEW`, or `OLD=` to hide a column.
void add_rename(std::string_view text, Renames& renames);
/// The name of a column, or `none`.
std::string weight_choice(std::string_view text);

/// The options for the several tables of a fit. A value that ends in `@data`, `@mc` or `@background`
/// is for such tables alone, one in `@2` for the second sample, and `@mc2` is both.
struct EventReading {
  std::vector<std::string> particles;
  std::vector<std::string> momentum_unit;
  std::vector<std::string> rename;
  std::vector<std::string> weight;
  std::vector<std::string> cut;
  std::vector<std::string> charge_from;

  /// How one table is read.
  /// \param role `data`, `mc` or `background`
  /// \param sample from 0, among `samples`
  /// \param is_read false if no sample has such a table, so that no value may name it
  /// \throws InputError for a value that is not valid or is for no table, and for two that
  ///   contradict each other
  EventFileOptions of(std::string_view role, std::size_t sample, std::size_t samples,
                      bool is_read) const;
};

}  // namespace recharm
