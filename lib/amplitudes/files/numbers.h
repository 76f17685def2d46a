/// \file
/// The numbers of a model file: written out, as `775.49 MeV`, or named, as `{entry: paper/mass}`.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "lib/amplitudes/files/model_file.h"
#include "lib/amplitudes/hadronic/definition.h"
#include "lib/base/io/yaml.h"
#include "lib/base/numbers/in_unit.h"

namespace recharm {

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

/// The shortest text that parse_number_in() reads back exactly, with the error if there is one.
std::string exact_text(const Setting& number);

/// The same for `LOW:HIGH`. An infinite end is left out.
std::string range_text(const Interval& range);

}  // namespace recharm
