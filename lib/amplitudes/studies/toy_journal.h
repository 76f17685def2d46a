/// \file
/// Keeps each finished toy in a toy file.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/studies/toy_file.h"
#include "lib/base/io/journal.h"

namespace recharm {

/// Rows are added as toys finish, and put in order at the end. A pipe or a device gets only the end.
class ToyJournal final : public ToyStore {
 public:
  using Tell = std::function<void(const std::string&)>;

  struct Options {
    std::string path;
    Fingerprint fingerprint;
    Slice slice;
    bool resumes = false;  ///< Whether to go on with the toys that the file has.
    Tell note;
    Tell warn;
  };

  /// \throws InputError if another process holds the file, or it has content that would be lost
  explicit ToyJournal(Options options);

  /// \throws InputError, and leaves the file as it is, if that is damaged or of another study
  std::vector<Toy> begin(const ToyTruth& truth) override;
  void keep(const Toy& toy) override;
  void end(const std::vector<Toy>& toys) override;

 private:
  std::vector<Toy> finished_toys();

  Options options_;
  ToyHeading heading_;
  std::optional<Journal> journal_;
};

/// The text of a toy file. Whatever a study has written must open again, so only a pipe has the
/// limit of read_text_file(). Lines that a power cut has left as NUL bytes are dropped.
std::string read_toy_text(const std::string& path);

}  // namespace recharm
