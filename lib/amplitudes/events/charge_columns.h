/// \file
/// What columns such as `D_ID` and `piplus_ID` tell about the charges of events.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lib/amplitudes/events/event_check.h"
#include "lib/amplitudes/events/event_layout.h"

namespace recharm {

/// The columns of a table that show a charge, and that no option has named.
///
/// In a final state such as K0S0 pi+ pi-, the conjugate has the same particles in other places, and
/// a tuple may follow either their charges or their roles. The daughters' own columns decide that.
/// If no charge is given at all, a column that could give it is watched.
class ChargeColumns {
 public:
  /// What some rows have shown.
  struct Tally {
    std::size_t conjugates = 0;
    std::size_t exchanged = 0;
    bool has_positive = false;
    bool has_negative = false;

    void add(const Tally& other);
  };

  /// \param taken the columns that are read anyway. Its own are to follow them.
  ChargeColumns(TableReader& table, const EventLayout& layout, const Decay& decay,
                const EventFileOptions& options, const std::vector<std::string>& taken);

  const std::vector<std::string>& names() const { return names_; }
  /// Puts the daughters of a row into the order of the decay, or of its conjugate.
  /// \throws InputError for two daughters that do not have opposite charges
  void arrange(const TableRows& rows, std::size_t row, bool is_conjugate, Daughters& momenta,
               Tally& tally) const;
  /// What the owner of the file should hear; empty if nothing.
  std::string note(const Tally& tally) const;

 private:
  // A column whose sign, times `sign`, is 1 where a pair stands in the order of the decay.
  struct Witness {
    std::size_t column = 0;
    int sign = 1;
  };
  // A charged daughter and its antiparticle.
  struct Pair {
    std::size_t first = 0;
    std::size_t second = 0;
    std::vector<Witness> witnesses;
  };

  static std::vector<Pair> pairs_in(const Decay& decay);
  void find_witnesses(const TableReader& table, const std::vector<std::string>& taken);

  std::string file_;
  Decay decay_;
  std::vector<std::string> particles_;
  std::size_t first_column_;
  std::vector<std::string> names_;
  std::vector<Pair> pairs_;  // Empty unless the final state is its own conjugate.
  bool is_watching_ = false;
};

}  // namespace recharm
