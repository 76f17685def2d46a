/// \file
/// Runs the program inside a test.
#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "cli/command_line.h"
#include "lib/testing/checks.h"

namespace recharm::cli {

using Arguments = std::vector<std::string>;
using Json = nlohmann::json;

inline Arguments plus(Arguments first, const Arguments& more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

struct Run {
  int status = 0;
  std::string out;
  std::string err;
};

inline Run run(const Arguments& arguments, const std::vector<Paper>& papers = built_in_papers()) {
  std::ostringstream out;
  std::ostringstream err;
  const int status = run_command_line(papers, arguments, out, err);
  return {status, out.str(), err.str()};
}

inline std::string text_of(const Arguments& arguments) {
  const Run done = run(arguments);
  BOOST_TEST(done.status == 0);
  BOOST_TEST(done.err == "");
  return done.out;
}

inline Json json_of(Arguments arguments) {
  arguments.insert(arguments.end(), {"--format", "json"});
  return Json::parse(text_of(arguments));
}

inline testing::Outcome is_refused(const Arguments& arguments, std::string_view cause) {
  const Run done = run(arguments);
  if (done.status != 2 || !done.out.empty() || std::ranges::count(done.err, '\n') != 1) {
    return testing::outcome(false, "exit " + std::to_string(done.status) + ": " + done.err);
  }
  return testing::contains(done.err, cause);
}

}  // namespace recharm::cli
