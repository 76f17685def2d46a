#include <iostream>

#include "cli/base/process.h"
#include "cli/command_line.h"
#include "cli/commit.h"

int main(int argc, char** argv) {
  recharm::cli::prepare_for_faults();
  return recharm::cli::run_command_line(recharm::built_in_papers(), {argv + 1, argv + argc},
                                        std::cout, std::cerr, {}, recharm::cli::built_commit());
}
