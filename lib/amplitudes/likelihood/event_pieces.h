/// \file
/// What a fit computes once for each of its events.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "lib/amplitudes/likelihood/density_programs.h"
#include "lib/amplitudes/likelihood/fitted_events.h"

namespace recharm {

/// The results of DensityPrograms::still(), in blocks of `block_size` events.
///
/// Up to 448 MiB are kept, or 448 bytes for each event if that is more. The other blocks are computed
/// anew at each visit, to the same bytes. Of several processes, each keeps only those that it sums.
class EventPieces {
 public:
  EventPieces(std::shared_ptr<const FittedEvents> events,
              std::shared_ptr<const DensityPrograms> programs,
              std::size_t most_bytes = 448U << 20U);

  const FittedEvents& events() const { return *events_; }
  const DensityPrograms& programs() const { return *programs_; }

  /// The rows from `first` on, up to `end` or to the end of their block.
  /// \param spare holds them if they are not kept
  ColumnView rows(std::size_t first, std::size_t end, Columns& spare) const;

  /// The `size` sums that `add` makes over the rows() from `begin` to `end`. They are the same on
  /// any number of threads or processes.
  Vector sum(std::size_t begin, std::size_t end, std::size_t size,
             const std::function<void(std::size_t first, const ColumnView& rows,
                                      std::span<double> sums)>& add) const;

 private:
  void compute(std::size_t block, Columns& table, std::size_t first_column) const;

  std::shared_ptr<const FittedEvents> events_;
  std::shared_ptr<const DensityPrograms> programs_;
  std::vector<double> charges_;
  std::vector<std::optional<std::size_t>> first_columns_;  // Of each block that is kept.
  Columns kept_;
};

}  // namespace recharm
