/// \file
/// The file of a toy study: a CSV table with a row for each toy, under comments that say what
/// decides the toys. It holds all that a summary needs. The manual's page on clusters has the format.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "lib/amplitudes/studies/toys.h"
#include "lib/base/io/error.h"
#include "lib/base/io/fingerprint.h"

namespace recharm {

/// All that stands above the rows.
struct ToyHeading {
  Fingerprint fingerprint;  ///< All that decides the toys, with the version of the program.
  Slice slice;
  /// Those that toys were made with. They decide only the last digits.
  std::set<std::string> instruction_sets;
  ToyTruth truth;

  /// The toys of all slices together.
  std::size_t total() const;
  /// Those of this slice.
  std::size_t wanted() const { return slice.indices(total()).size(); }
};

/// One line. Its last cell is a checksum of the toy and the study.
std::string row_text(const ToyHeading& heading, const Toy& toy);
/// A whole file.
std::string file_text(const ToyHeading& heading, const std::vector<Toy>& toys);

/// A file that has been read as far as its rows.
class ToyFile {
 public:
  /// \param text as read_text_file() gives it
  /// \param name what errors call it
  /// \throws InputError with file and line
  ToyFile(std::string text, std::string name);

  const ToyHeading& heading() const { return heading_; }
  /// The first line with this key.
  Location place_of(const std::string& key) const;

  /// \param whose what a message calls the other study, as "this command"
  /// \throws InputError that names what differs, unless the toys are of the same study
  void require_study_of(const ToyHeading& other, const std::string& whose) const;

  /// In the order of their numbers. A last line that is cut short is left out.
  /// \throws InputError with file and line, if anything has changed since it was written
  std::vector<Toy> toys() const;

 private:
  void read_comment(std::string_view comment, int line);

  std::string text_;
  std::string name_;
  ToyHeading heading_;
  std::string check_;
  std::map<std::string, int> lines_;
  std::size_t table_start_ = 0;
  int table_line_ = 1;
};

/// For toys that were made with several instruction sets.
std::string last_digits_warning(const ToyHeading& heading);

/// The text of a toy file. Whatever a study has written must open again, so only a pipe has the
/// limit of read_text_file(). Lines that a power cut has left as NUL bytes are dropped.
std::string read_toy_text(const std::string& path);

using KeepToy = std::function<void(const Toy&)>;
/// Adds the toys that are missing, in order. `keep` may be empty, or gets each new one as it finishes.
using AddToys = std::function<std::vector<Toy>(std::vector<Toy> finished, const KeepToy& keep)>;

/// Rows are added to ToyOptions::output as toys finish, and put in order at the end. A pipe or a device
/// gets only the end.
/// \throws InputError, and leaves the file as it is, if another process holds it, its content would be
///   lost, or it is damaged or of another study
ToyStudy study_in_file(const ToyOptions& options, ToyHeading heading, const AddToys& add);

}  // namespace recharm
