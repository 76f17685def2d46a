/// \file
/// A file that grows line by line, and keeps its lines if the program is killed.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "lib/base/io/descriptor.h"
#include "lib/base/io/unfinished.h"

namespace recharm {

/// Holds a regular file against other processes, until it is destroyed or its process ends.
class Journal {
 public:
  /// Makes the file if there is none, and leaves its content as it is.
  /// \throws InputError if it cannot be written, or another process holds it
  explicit Journal(std::string path);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  /// Removes a file that it has made, if nothing was written to it.
  ~Journal();

  const std::string& path() const { return path_; }
  bool is_empty() const;
  /// False on a file system that has no locks.
  bool is_locked() const { return is_locked_; }

  /// Gives the file this text, or else leaves it as it was.
  /// \throws InputError as write_file() does
  void replace(std::string_view text);
  /// Adds a line, or else leaves the file as it was. Only a kill can leave a part of it.
  /// \throws InputError if writing fails, and in every call after that
  void append(std::string_view line);

 private:
  void hold();

  std::string path_;
  Descriptor file_;
  Unfinished made_;  // After `file_`, so that the lock lasts until the file is removed.
  bool is_locked_ = false;
  int failure_ = 0;
  std::chrono::steady_clock::time_point synchronised_;
};

}  // namespace recharm
