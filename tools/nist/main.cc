// Scores the chi-square fitter on NIST's certified nonlinear regression problems.
// Exits with 0 if enough are solved and no fit silently ends elsewhere, with 1 otherwise, and
// with 2 on bad input.
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "tools/nist/dataset.h"
#include "tools/nist/formulas.h"
#include "tools/nist/score.h"

namespace recharm::nist {
namespace {

constexpr int required_problems = 25;

// `bazel run` starts a program in a folder of its own, and names the caller's in this variable.
std::filesystem::path from_callers_folder(const std::filesystem::path& path) {
  const char* const folder = std::getenv("BUILD_WORKING_DIRECTORY");
  return folder == nullptr ? path : folder / path;
}

std::string describe(const Score& result) {
  if (!result.failure.empty()) return "reported failure: " + result.failure;
  return fmt::format("{:6.1f} {:6.1f}{}", result.value_digits, result.error_digits,
                     result.passes() ? "" : "  silently ended elsewhere");
}

int run(const std::filesystem::path& folder) {
  const std::vector<Problem> all = problems();
  std::vector<Dataset> datasets;
  datasets.reserve(all.size());
  for (const Problem& problem : all) {
    datasets.push_back(read_dataset(folder / (problem.name + ".dat"), problem.shape));
  }

  fmt::print("{:9} {:5} {:6} {:6}  (matching digits of the worst parameter)\n", "problem", "start",
             "values", "errors");
  int solved = 0;
  bool any_ended_elsewhere = false;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Problem& problem = all[i];
    const char* const remark = is_certified_on_other_branch(problem, datasets[i])
                                   ? "  (this file certifies the formula's other branch)"
                                   : "";
    bool both_pass = true;
    for (const std::size_t start : {0, 1}) {
      const Score result =
          at({problem.name + ".dat"}, [&] { return score(problem, datasets[i], start); });
      fmt::print("{:9} {:5} {}{}\n", problem.name, start + 1, describe(result), remark);
      both_pass &= result.passes();
      any_ended_elsewhere |= result.failure.empty() && !result.passes();
    }
    if (both_pass) ++solved;
  }
  fmt::print("{} of {} problems reach {} digits in values and errors from both starts\n", solved,
             all.size(), required_digits);
  return solved >= required_problems && !any_ended_elsewhere ? 0 : 1;
}

}  // namespace
}  // namespace recharm::nist

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: nist FOLDER, which holds NIST's StRD nonlinear regression files (*.dat)\n";
    return 2;
  }
  try {
    return recharm::nist::run(recharm::nist::from_callers_folder(argv[1]));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
