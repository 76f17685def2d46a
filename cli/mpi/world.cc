#include "cli/mpi/world.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <climits>
#include <cstdio>
#include <thread>
#include <vector>

#include <fmt/core.h>
#include <mpi.h>
#include <sched.h>

#include "recharm/program.h"

namespace recharm::cli {
namespace {

// A rank that only threw would leave the others waiting.
void abort_all(const char* cause) {
  fmt::print(stderr, "recharm: {}\n", cause);
  MPI_Abort(MPI_COMM_WORLD, 1);
}

// MPI's own waiting spins, and would take a core from the fits.
template <typename Poll>
void wait_until(const Poll& poll) {
  using std::chrono::microseconds;
  for (microseconds nap(10);; nap = std::min(nap + nap / 4, microseconds(1000))) {
    // One call only moves a message on, and the next may see it.
    for (int i = 0; i < 4; ++i) {
      int is_done = 0;
      poll(&is_done);
      if (is_done != 0) return;
    }
    std::this_thread::sleep_for(nap);
  }
}

int share_of_cores() {
  cpu_set_t own{};
  sched_getaffinity(0, sizeof own, &own);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  int ranks = 0;
  MPI_Comm_size(machine, &ranks);
  std::vector<cpu_set_t> all(ranks);
  MPI_Allgather(&own, sizeof own, MPI_BYTE, all.data(), sizeof own, MPI_BYTE, machine);
  MPI_Comm_free(&machine);
  int rivals = 0;
  for (cpu_set_t& other : all) {
    CPU_AND(&other, &other, &own);
    if (CPU_COUNT(&other) > 0) ++rivals;
  }
  const int by_affinity = CPU_COUNT(&own) / std::max(1, rivals);
  return std::max(1, std::min(by_affinity, cores_in_quota().value_or(INT_MAX) / ranks));
}

}  // namespace

World::World() {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  if (provided < MPI_THREAD_SERIALIZED) abort_all("this MPI was built with no support for threads");
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  cores_ = share_of_cores();
}

World::~World() { MPI_Finalize(); }

std::string World::name() const {
  std::array<char, MPI_MAX_PROCESSOR_NAME + 1> host{};
  int length = 0;
  MPI_Get_processor_name(host.data(), &length);
  return fmt::format("rank {} on {}", rank_, host.data());
}

void World::send(const Message& message) {
  if (message.bytes.size() > INT_MAX) abort_all("the results are too large for a message of MPI");
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Isend(message.bytes.data(), static_cast<int>(message.bytes.size()), MPI_BYTE, message.rank,
            static_cast<int>(message.topic), MPI_COMM_WORLD, &request);
  wait_until([&](int* is_done) { MPI_Request_get_status(request, is_done, MPI_STATUS_IGNORE); });
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}

Message World::receive(std::optional<int> rank) {
  MPI_Status status{};
  wait_until([&](int* is_there) {
    MPI_Iprobe(rank.value_or(MPI_ANY_SOURCE), MPI_ANY_TAG, MPI_COMM_WORLD, is_there, &status);
  });
  int size = 0;
  MPI_Get_count(&status, MPI_BYTE, &size);
  Message message{status.MPI_SOURCE, static_cast<Topic>(status.MPI_TAG), std::string(size, '\0')};
  MPI_Recv(message.bytes.data(), size, MPI_BYTE, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
           MPI_STATUS_IGNORE);
  return message;
}

}  // namespace recharm::cli
