/// \file
/// Where the results of a subcommand go.
#pragma once

#include "cli/base/options.h"

namespace recharm::cli {

/// Gives the warnings of a result, each once, and complains of its faults.
template <typename Result>
void warn_of(const Request& request, const Result& result) {
  for (const std::string& warning : result.warnings) request.warn(warning);
  if constexpr (requires { result.faults; }) {
    for (const auto& fault : result.faults) request.complain(to_string(fault));
  }
}

/// Writes a result in the format that was asked for, after its warnings.
template <typename Result>
void print(std::ostream& out, const Request& request, const Result& result) {
  warn_of(request, result);
  if (request.wants_json()) {
    out << to_json(result) << '\n';
  } else {
    Document document = report(result);
    document.reword([&](const std::string& text) {
      // A report on printed numbers quotes the user, whose `q2=0` is no option.
      const bool may_be_quoted = requires { result.ledger; };
      return may_be_quoted && text.find("option `") == std::string::npos ? text
                                                                         : request.with_flags(text);
    });
    document.write(out, request.format);
  }
}

/// `--plot`, for a figure of `what`.
Option plot_option(const std::string& what);

/// Whether `path` is `-`, or another name of what standard output leads to.
bool is_standard_output(const std::string& path);

// The checks come before the work. Each throws InputError for a place that cannot be written, or
// that is one of the files `inputs`.

/// Of a file that is written beside the results, which take standard output.
void check_output(const std::string& path, const std::vector<std::string>& inputs);
/// The same for a figure, which also needs a known ending and gnuplot.
void check_plot(const std::string& path, const std::vector<std::string>& inputs);
/// Of a file that may be standard output.
void check_main_output(const std::string& path, const std::vector<std::string>& inputs);
/// The same for events, which may also be ROOT or Parquet.
void check_table_output(const std::string& path, const std::vector<std::string>& inputs);

/// \throws InputError if two of the outputs are one file
void check_distinct(const std::vector<std::string>& paths);

/// Writes the file `path`, or to `out` if that is `-`.
void write_main_output(const std::string& path, std::ostream& out,
                       const std::function<void(std::ostream&)>& write);

/// Writes one of several outputs. If that fails it complains, and the others are not lost.
void try_output(const Request& request, const std::function<void()>& write);

/// \throws InputError if the JSON is asked for, and `path` takes standard output
void leave_room_for_json(const std::string& path, const Request& request);

}  // namespace recharm::cli
