#include <csignal>
#include <iostream>

#include "cli/command_line.h"
#include "cli/commit.h"

int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files is then an error like a full disk.
  return recharm::cli::run_command_line(recharm::built_in_papers(), {argv + 1, argv + argc},
                                        std::cout, std::cerr, {}, recharm::cli::built_commit());
}
