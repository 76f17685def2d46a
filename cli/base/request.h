#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/base/team.h"
#include "recharm/report.h"

namespace recharm::cli {

/// The options that several subcommands have, and their way to standard error.
struct Request {
  std::vector<std::string> assignments;
  Format format = Format::text;

  std::string model;
  std::optional<std::uint64_t> points;
  std::uint64_t seed = 1;
  int threads = 0;

  /// Writes a line to standard error.
  std::function<void(const std::string&)> warn;
  /// The same for what belongs to the results, but has no place in their format.
  std::function<void(const std::string&)> note;
  /// The same for a fault that does not stop the command. The exit status will be 2.
  std::function<void(const std::string&)> complain;
  /// Spells each option() of a message as this program's flag.
  std::function<std::string(const std::string&)> with_flags;
  /// For long work on a terminal. In a pipe it shows nothing.
  Progress progress;
  Team team;

  bool wants_json() const { return format == Format::json; }
};

}  // namespace recharm::cli
