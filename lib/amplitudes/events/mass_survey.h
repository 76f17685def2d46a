/// \file
/// Tells the resolution of a detector from a wrong particle, which no single row can.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/events/event_check.h"
#include "lib/base/io/error.h"

namespace recharm {

/// How one mass lies about its nominal value in many rows.
class MassScatter {
 public:
  /// \param offset with Leeway::constrained
  /// \return whether this is the first row that is off shell
  bool add(const MassOffset& offset);
  void add(const MassScatter& later);

  bool is_off_shell() const { return off_ > 0; }
  /// Whether the rows that are off shell are a few among exact ones.
  bool has_strays() const;
  /// Whether the mean is further off than the scatter, the tolerance and `bias` explain.
  bool is_displaced(double bias = 0) const;

  // The mean and the scatter give most weight to the rows that rounding harms least.
  double mean() const { return sum_ / weight_; }
  double scatter() const;
  double largest() const { return largest_; }

 private:
  std::size_t off_ = 0;
  std::size_t exact_ = 0;
  std::size_t inexact_ = 0;
  double weight_ = 0;
  double weight_squares_ = 0;
  double sum_ = 0;
  double squares_ = 0;
  double tolerance_ = 0;
  double largest_ = 0;
};

/// The masses of the daughters and of the parent in the rows of a file.
class MassSurvey {
 public:
  struct Row {
    Location place;
    Daughters momenta;
  };
  struct Fault : Row {
    std::string cause;
  };

  /// \param decay must outlive the survey
  explicit MassSurvey(const Decay& decay);

  /// \param sum what sum_on_shell() gives
  /// \return whether find_fault() finds nothing in the row, even with Leeway::constrained
  bool add(const Daughters& momenta, const FourVector<double>& sum, const std::string& file = "",
           int line = 0);
  void add(const MassSurvey& later);

  bool is_off_shell() const;
  /// Whether a mass is not that of the decay.
  /// \param is_sideband whether the parent's may lie to one side
  bool is_displaced(bool is_sideband) const;
  /// Why the rows cannot be measurements of the decay, with the first row that shows it.
  std::optional<Fault> fault(bool is_sideband) const;
  /// How far the masses are off, for a note.
  std::string offsets() const;

 private:
  bool is_displaced(std::size_t mass, bool is_sideband) const;

  const Decay* decay_;
  std::vector<MassScatter> masses_;  // The daughters', and then the parent's.
  std::vector<Row> first_off_;
};

}  // namespace recharm
