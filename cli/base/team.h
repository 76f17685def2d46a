#pragma once

#include <functional>
#include <string>
#include <vector>

#include "recharm/program.h"

namespace recharm::cli {

/// The processes that run one command. By default there is only this one.
///
/// One process leads. Once it calls them, the helpers run the same command with no output, to reach
/// the same jobs. They never get past the last of JobRunner::run(), so what follows those is the
/// leader's alone.
struct Team {
  JobRunner* runner = nullptr;  ///< As run_jobs() takes it.
  /// A helper must not touch the output files.
  bool is_helper = false;
  /// Unless `--threads` is given. 0 is one for each core.
  int threads = 0;
  /// To be called before the inputs are read, by a command that will have jobs.
  /// \throws InputError for an input that several processes cannot read
  std::function<void(const std::vector<std::string>& inputs)> call_helpers =
      [](const std::vector<std::string>& /*inputs*/) {};
};

}  // namespace recharm::cli
