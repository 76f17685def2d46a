/// \file
/// The numbers of a model file: written out, as `775.49 MeV`, or named, as `{entry: paper/mass}`.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "lib/hadronic/definition.h"
#include "lib/io/yaml.h"
#include "lib/numerics/interval.h"
#include "lib/statistics/quantity.h"

namespace recharm {

class Ledger;

/// Gives the number of a ledger entry, which should be in this unit.
using EntrySource = std::function<Quantity(const std::string& id, std::string_view unit)>;

/// The printed numbers of `ledger`, which must outlive the source. A derived entry is computed.
EntrySource printed_numbers_of(const Ledger& ledger);

/// The unit of a coupling, which depends on the waves of its chain.
inline constexpr std::string_view any_power_of_gev = "GeV^n";

class NumberReader {
 public:
  /// \param root the whole file, whose `paper` completes the name of an entry
  NumberReader(const YamlNode& root, EntrySource source);

  /// A number with no unit is in `unit`, which is a base unit.
  /// \throws InputError with the place, for a malformed number or one of another dimension
  Setting read(const YamlNode& node, std::string_view unit) const;
  /// The IDs of the entries that are named anywhere in `node`.
  std::set<std::string> entries_in(const YamlNode& node) const;

 private:
  std::string id_of(const YamlNode& name) const;

  std::string paper_;
  EntrySource source_;
};

/// A number as a model file has it. One with no unit is in `unit`, which is a base unit.
/// \throws InputError for a malformed number or one of another dimension
Quantity parse_number_in(std::string_view text, std::string_view unit);

/// `LOW:HIGH`, each as parse_number_in() reads it. An end that is left out is infinite.
/// \throws InputError if there is no colon, and as parse_number_in() does
Interval parse_range_in(std::string_view text, std::string_view unit);

/// The shortest text that parse_number_in() reads back exactly, with the error if there is one.
std::string exact_text(const Setting& number);

/// Whether `node` is a number written out with no unit.
/// \throws InputError for text that is no number
bool is_bare_number(const YamlNode& node);

}  // namespace recharm
