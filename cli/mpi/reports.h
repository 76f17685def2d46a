/// \file
/// What a helper tells the leader about itself.
#pragma once

#include <cstddef>
#include <string>

#include "lib/base/numerics/jobs.h"

namespace recharm::cli {

/// For Topic::ready.
struct Readiness {
  std::string name;
  std::size_t threads = 1;
  Fingerprint program;
  Fingerprint work;
};

/// This process's, with no name.
Readiness readiness_for(const Jobs& jobs);

/// For Topic::departure.
struct Departure {
  std::string name;
  int status = 0;
  std::string cause;
};

}  // namespace recharm::cli
