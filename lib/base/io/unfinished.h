/// \file
/// Files and folders that must not outlive a failure or an interruption.
#pragma once

#include <string>

#include <sys/types.h>

#include "lib/base/io/descriptor.h"

namespace recharm {

/// Removes what it has made, unless it is told to keep it.
class Unfinished {
 public:
  Unfinished() = default;
  Unfinished(const Unfinished&) = delete;
  Unfinished& operator=(const Unfinished&) = delete;
  ~Unfinished();

  /// Open for writing. If the name is taken, or for any other fault, it is closed and `errno` is set.
  Descriptor make_file(const std::string& path, mode_t mode = 0666) const;
  /// False, with `errno` set, if the name is taken, or for any other fault.
  bool make_folder(const std::string& path) const;
  void keep() const;

  /// For a program that is about to end without unwinding: removes what all of them hold, blocks
  /// this thread's signals, and halts any thread that would make more. A signal handler may call it.
  /// Only the first call returns.
  static void remove_all_before_exit();
};

}  // namespace recharm
