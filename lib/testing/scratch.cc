#include "lib/testing/scratch.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace recharm::testing {

std::string scratch_path(std::string_view name) {
  const char* const folder = std::getenv("TEST_TMPDIR");
  return (folder != nullptr ? folder : std::filesystem::temp_directory_path()) / name;
}

std::string scratch_file(std::string_view name, std::string_view text) {
  std::ofstream(scratch_path(name), std::ios::binary) << text;
  return scratch_path(name);
}

}  // namespace recharm::testing
