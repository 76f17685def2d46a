/// \file
/// The subcommands. Each returns its exit status, and throws InputError or NumericalError.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "lib/ledger/ledger.h"
#include "lib/semileptonic/window_rates.h"

namespace recharm::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_input = 2;

/// The command line, parsed. Each subcommand reads the members that it has options for.
struct Request {
  std::vector<std::string> names;
  std::vector<std::string> assignments;
  bool json = false;
  bool all = false;
  bool results = false;
  bool findings = false;
  bool particles = false;
  std::optional<std::string> radiative_asymmetry;

  std::string model;
  std::string events;
  std::string output;
  std::optional<std::uint64_t> count;
  std::uint64_t seed = 1;
  int threads = 0;
  std::string variable;
  std::size_t bins = 0;
  Window window;
  bool flat = false;
  bool weighted = false;

  /// Writes a line to standard error.
  std::function<void(const std::string&)> warn;
};

int run_angular_fit(const Ledger& ledger, const Request& request, std::ostream& out);
int run_average(const Ledger& ledger, const Request& request, std::ostream& out);
int run_evaluate(const Ledger& ledger, const Request& request, std::ostream& out);
int run_explain(const Ledger& ledger, const Request& request, std::ostream& out);
int run_fractions(const Ledger& ledger, const Request& request, std::ostream& out);
int run_generate(const Ledger& ledger, const Request& request, std::ostream& out);
int run_list(const Ledger& ledger, const Request& request, std::ostream& out);
int run_model(const Ledger& ledger, const Request& request, std::ostream& out);
int run_observables(const Ledger& ledger, const Request& request, std::ostream& out);
int run_reproduce(const Ledger& ledger, const Request& request, std::ostream& out);
int run_spectrum(const Ledger& ledger, const Request& request, std::ostream& out);
int run_variables(const Ledger& ledger, const Request& request, std::ostream& out);

}  // namespace recharm::cli
