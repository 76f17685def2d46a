#include "tools/fuzz/harness.h"

#include <cstddef>
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  recharm::fuzzing::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
