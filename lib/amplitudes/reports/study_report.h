/// \file
/// What the studies print for a reader.
#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "lib/amplitudes/studies/limit.h"
#include "lib/amplitudes/studies/significance.h"
#include "lib/amplitudes/studies/systematics.h"
#include "lib/amplitudes/studies/toys.h"
#include "lib/base/document/document.h"

namespace recharm {

/// The limits on one component, in each sample that has it.
struct LimitReport {
  struct OfSample {
    std::string decay;
    UpperLimit limit;
  };

  std::string component;
  double level = 0;
  std::vector<OfSample> samples;
  std::optional<Goodness> goodness;  ///< Of the fit, in the sample that fits worst.
};

/// What the shifts of a table of systematic errors are measured in.
enum class ShiftUnit : std::uint8_t { absolute, percent, stat };

void write_toys(std::ostream& out, const ToyStudy& study);
void write_significances(std::ostream& out, const std::vector<Significance>& significances);
void write_limit(std::ostream& out, const LimitReport& report);
/// \param format any but JSON and BibTeX
void write_systematics(std::ostream& out, const Systematics& systematics, ShiftUnit unit,
                       Format format);

}  // namespace recharm
