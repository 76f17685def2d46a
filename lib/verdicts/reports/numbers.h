/// \file
/// Our numbers, shown in the scale and unit of the printed ones that they stand beside.
#pragma once

#include "lib/base/document/document.h"
#include "lib/verdicts/ledger/assessment.h"

namespace recharm {

/// `value` in `scale`, to at least this many significant digits.
std::string show(double value, const Scale& scale, int significant = 4);
/// `2.5 to 3.5 sigma`, or `< 3 sigma` if an end is infinite.
std::string show(const Interval& interval, const Scale& scale);

/// One field as the paper prints it. A claim stands in quotes.
std::string show_printed(const Entry& entry, const FieldAssessment& field);
/// The same for a document, and the whole number with its errors.
Span printed_span(const Entry& entry, const FieldAssessment& field);
Span printed_span(const Entry& entry);
/// A number for one field of `entry`, with two digits more than the printed one has.
std::string show_beside(const Entry& entry, const FieldAssessment& field, double value);
/// The recomputed number of a field: as show_beside() gives it, or by pdg_rounded() if it is
/// an error that is not printed, or a derived value with one. Empty if it is taken.
std::string show_recomputed(const Assessment& assessment, const FieldAssessment& field);
/// `name [10⁻⁴ GeV]`, or `name` alone for a plain number.
std::string axis_label(const std::string& name, const Scale& scale);
/// The tolerance of a field, or the reading of a claim; empty if it has neither. For a closure, and
/// for a check that is too loose, it is the range that would pass.
std::string show_tolerance(const Entry& entry, const FieldAssessment& field);
/// The reason of a verdict, with a capital and a full stop.
std::string as_sentence(std::string reason);

}  // namespace recharm
