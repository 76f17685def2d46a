/// \file
/// Events as a table with the columns `E1,px1,py1,pz1,E2,...` in GeV, and perhaps `weight`,
/// `charge` and `background`. Three daughters may be two of `m12sq`, `m13sq` and `m23sq` instead. The manual's page on event files gives the format and the checks.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/events/event_stream.h"
#include "lib/amplitudes/kinematics/decay.h"
#include "lib/base/columns/table_files.h"
#include "lib/base/columns/table_reader.h"

namespace recharm {

enum class MomentumUnit : std::uint8_t { gev, mev };

/// How a file departs from that. The particles and the unit are found from the file, where its names
/// and masses leave one reading.
struct EventFileOptions {
  /// What the header calls the daughters, in the order of the decay. `K` stands for columns such
  /// as `K_PX`, `K.px` or `px_K`.
  std::vector<std::string> particles;
  std::optional<MomentumUnit> unit;
  /// From the name of a column in the file to that under which it is read, as `{"sw", "weight"}`.
  /// An empty new name hides the column.
  Renames renames;
  /// The column that weights the events, or `none`. If it is empty, that is `weight`, and a file is
  /// refused if another of its columns looks like a weight.
  std::string weight;
  std::vector<std::string> cut;  ///< Each a RowCut. Only rows that pass all are read.
  std::string charge_from;       ///< A column whose sign is the charge.
  /// Hears what was found from the file.
  std::function<void(const std::string&)> note = [](const std::string& /*note*/) {};
  /// Whether the mass of the events may lie to one side of the parent's.
  bool is_sideband = false;

  /// Whether `weight` or a rename says how the events are weighted.
  bool chooses_weight() const;
};

/// What their file calls the column that weighted `events`, or `none`. As EventFileOptions::weight,
/// it gives those weights again.
std::string weight_column(const EventFileOptions& options, const Events& events);

/// Reads events in any frame. They come back in GeV, on their mass shells, in the rest frame of
/// their sum, and mirrored if their charge is -1. Events that are not mass-constrained are scaled to
/// the parent's mass, and EventFileOptions::note hears how far they moved.
/// \throws InputError if the table cannot be read or has no events, or a row is not an instance of
///   `decay`
Events read_events(const TableInput& table, const Decay& decay,
                   const EventFileOptions& options = {});

/// The same, kept in a temporary file, so that their number costs no memory.
/// \throws InputError as read_events() does
SharedStream stream_events(const TableInput& table, const Decay& decay,
                           const EventFileOptions& options = {});

/// Writes the fewest digits that identify each number. Conjugate events are mirrored back.
void write_events(std::ostream& out, const Events& events);
/// The whole file or none: ROOT or Parquet by its ending, and otherwise CSV.
/// \throws InputError as write_file() and formats_for() do
void write_events(const std::string& path, const Events& events);
/// The columns that those write.
OrderedColumns columns_of(const Events& events);

}  // namespace recharm
