/// \file
/// Keeps each finished toy in a toy file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/studies/toy_file.h"
#include "lib/base/io/journal.h"

namespace recharm {

/// Rows are added as toys finish, and put in order at the end. A pipe or a device gets only the end.
class ToyJournal {
 public:
  /// \param options must outlive it
  /// \throws InputError if another process holds the file, or it has content that would be lost
  ToyJournal(const ToyOptions& options, ToyHeading heading);

  /// The toys that need not be made again, in order.
  /// \throws InputError, and leaves the file as it is, if that is damaged or of another study
  std::vector<Toy> begin(const ToyTruth& truth);
  /// One toy at a time, in any order.
  void keep(const Toy& toy);
  /// All toys, in order.
  void end(const std::vector<Toy>& toys);

  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  std::vector<Toy> finished_toys();
  void warn(const std::string& warning) { options_->inputs.warn(warnings_.emplace_back(warning)); }

  const ToyOptions* options_;
  ToyHeading heading_;
  std::optional<Journal> journal_;
  std::vector<std::string> warnings_;
};

/// The text of a toy file. Whatever a study has written must open again, so only a pipe has the
/// limit of read_text_file(). Lines that a power cut has left as NUL bytes are dropped.
std::string read_toy_text(const std::string& path);

}  // namespace recharm
