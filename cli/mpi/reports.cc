#include "cli/mpi/reports.h"

#include "lib/amplitudes/codegen/kernels.h"
#include "lib/base/io/version.h"
#include "lib/base/numerics/job_queue.h"

namespace recharm::cli {

Readiness readiness_for(const Jobs& jobs) {
  Fingerprint work = jobs.fingerprint ? jobs.fingerprint() : Fingerprint();
  work.push_back({"command", std::string(jobs.name)});
  return {.threads = thread_count(),
          .program = {{"version", std::string(version)},
                      {"instruction set", std::string(instruction_set())}},
          .work = work};
}

}  // namespace recharm::cli
