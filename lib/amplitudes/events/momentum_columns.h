/// \file
/// The columns that hold momenta, under Recharm's names and under those of other programs.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "lib/amplitudes/events/event_check.h"
#include "lib/amplitudes/events/event_file.h"
#include "lib/base/columns/table_reader.h"

namespace recharm {

/// `E1`, `px1`, `py1`, `pz1`, `E2` and so on.
std::vector<std::string> momentum_names(std::size_t particles);

/// Recognises a header by those names, by the px of any particle, or by a squared mass.
HeaderClue momentum_clue(std::size_t particles);

/// The columns of one particle, such as `K_PX`, `K_PY`, `K_PZ` and `K_PE`.
struct ParticleColumns {
  std::string particle;  ///< As the header spells it: `K`.
  std::array<std::string, 3> momentum;
  std::vector<std::string> energies;  ///< Each that could be meant. There may be none.

  /// E, px, py and pz.
  std::vector<std::string> names() const {
    return {energies.empty() ? "" : energies.front(), momentum[0], momentum[1], momentum[2]};
  }
};

/// All particles whose three-momentum the table has, in the order of their px. An array of four
/// numbers counts as px, py, pz and E.
std::vector<ParticleColumns> particles_in(const TableReader& table);

/// The names of E, px, py and pz of each of `particles` in turn. That of a missing E is empty.
/// \throws InputError, with no place, unless each has exactly one such set of columns among `all`
std::vector<std::string> columns_of(const std::vector<std::string>& particles,
                                    const std::vector<ParticleColumns>& all);

/// The names that are not empty.
std::vector<std::string> present(std::vector<std::string> columns);

/// Fills `momenta`, in GeV, from one row of a table that starts with the present() `columns`.
void take_momenta(const TableRows& table, std::size_t row, const std::vector<std::string>& columns,
                  MomentumUnit unit, Daughters& momenta);

}  // namespace recharm
