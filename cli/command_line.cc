// The only file that includes CLI11, which is slow to compile.
#include "cli/command_line.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <deque>
#include <filesystem>
#include <iostream>
#include <map>
#include <regex>
#include <set>
#include <sstream>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "cli/base/commands.h"
#include "cli/base/process.h"
#include "recharm/columns.h"

namespace recharm::cli {
namespace {

struct Subcommand {
  const char* name;
  Command (*declare)(Options&);
  const char* description;
};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"list", list_command, "List the IDs, with what is printed"},
    {"reproduce", reproduce_command, "Recompute the printed numbers, and give each a verdict"},
    {"explain", explain_command, "Show how a verdict or a finding arises"},
    {"new", new_command, "Write a commented example of a manuscript's file"},
    {"check", check_command,
     "Check the numbers of a manuscript, from its LaTeX or by its formulas"},
    {"import", import_command,
     "Write LaTeX or HEPData as a reference file, or an .opt file as a model"},
    {"average", average_command, "Combine measurements by a chi-square fit"},
    {"combine", combine_command, "Average several observables at once, with their correlations"},
    {"scan", scan_command, "Recompute results for a range of one input"},
    {"cite", cite_command, "Print BibTeX for the works that a result used"},
    {"export", export_command, "Write printed and recomputed numbers for HEPData"},
    {"model", model_command, "List a model's chains, waves, conventions and parameters"},
    {"evaluate", evaluate_command, "Compute each amplitude and the intensity at events"},
    {"fractions", fractions_command, "Integrate the fit fractions and interference"},
    {"observables", observables_command,
     "Compute rates, polarisations and angular moments of a semileptonic model"},
    {"spectrum", spectrum_command, "Compute the rate in bins of a variable"},
    {"variables", variables_command, "Compute the masses and angles of events, as CSV"},
    {"generate", generate_command, "Simulate events"},
    {"fit", fit_command, "Fit a model to events by unbinned maximum likelihood"},
    {"toys", toys_command, "Fit simulated samples, for pulls, coverage and expected errors"},
    {"merge", merge_command, "Join the slices of a toy study, or summarise its file"},
    {"significance", significance_command, "Find how much a component improves a fit"},
    {"limit", limit_command, "Set an upper limit on the fit fraction of a component"},
    {"systematics", systematics_command, "Repeat a fit with variations, and tabulate the shifts"},
    {"angular-fit", angular_fit_command,
     "Fit A'_ud and F_L to bins in cos_theta_l and cos_theta_k"},
    {"yield", yield_command, "Fit signal and background yields in one variable or two"},
    {"double-tag", double_tag_command,
     "Turn tag yields and efficiencies into a branching fraction"},
});

Location place_of(const Option& option) { return {option.names.substr(0, option.names.find(','))}; }

// A shell makes several words of `--data run*.root`. They are one table, but for `angular-fit`, where
// each is a mode.
std::vector<std::string> with_tables_joined(const std::vector<std::string>& arguments) {
  std::vector<std::string> joined;
  bool follows_table = false;
  for (const std::string& word : arguments) {
    const TableFile file(word);
    std::error_code ignored;
    const bool is_table = file.format != TableFile::Format::text && arguments[0] != "angular-fit" &&
                          std::filesystem::exists(file.path, ignored);
    if (std::exchange(follows_table, is_table) && is_table) {
      joined.back() += ',' + word;
    } else {
      joined.push_back(word);
    }
  }
  return joined;
}

class Parser {
 public:
  Parser() {
    app_.require_subcommand(0, 1)->allow_extras();
    app_.add_flag("--version", wants_version_, "Print the version and the commit, and exit");
    for (const auto& [name, declare, description] : subcommands) {
      Options& options = options_.emplace_back(*app_.add_subcommand(name, description), request_);
      commands_[name] = declare(options);
      options.format();
    }
  }

  // nullptr if help or the version was asked for.
  Command parse(const std::vector<std::string>& arguments) {
    try {
      app_.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
      return nullptr;
    } catch (const CLI::ParseError& error) {
      throw InputError(error.what());
    }
    if (wants_version_) return nullptr;
    refuse_what_remains();
    return commands_.at(app_.get_subcommands().front()->get_name());
  }

  const Request& request() const { return request_; }
  std::string help(std::string_view commit) const {
    if (!wants_version_) return app_.help();
    return fmt::format("recharm {} (commit {})\n", version, commit.empty() ? "unknown" : commit);
  }

  std::string with_flags(const std::string& text) const {
    static const std::regex form("option `([a-z0-9_]{1,30})`|`([a-z0-9_]{1,30})=([^`]{0,200})`");
    std::string spelled;
    auto rest = text.begin();
    for (std::smatch found; std::regex_search(rest, text.end(), found, form);
         rest = found[0].second) {
      const std::string flag = "--" + replaced(found.str(1) + found.str(2), "_", "-");
      const auto has_it = [&](const CLI::App* command) {
        return command->get_option_no_throw(flag) != nullptr;
      };
      spelled += found.prefix();
      spelled += app_.get_subcommands(has_it).empty() ? found.str()
                 : found[3].matched                   ? flag + ' ' + found.str(3)
                                                      : flag;
    }
    return spelled.append(rest, text.end());
  }

 private:
  // CLI11 would refuse these too, but without naming the nearest valid word.
  void refuse_what_remains() const {
    auto known = transformed(commands_, [](const auto& named) { return named.first; });
    std::vector<std::string> extras = app_.remaining(true);
    std::erase(extras, "--");
    if (app_.get_subcommands().empty()) {
      if (!extras.empty() && !extras.front().starts_with('-')) {
        throw InputError(unknown("command", extras.front(), known));
      }
      throw InputError("expected one of the commands " + join(known, ", ") + "; --help says more");
    }
    if (extras.empty()) return;
    if (!app_.remaining().empty())
      throw InputError("'" + extras.front() + "' stands before the command");
    known.clear();
    for (const CLI::Option* option : app_.get_subcommands().front()->get_options()) {
      for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
    }
    throw InputError(unknown("option", extras.front(), known));
  }

  CLI::App app_{"Recomputes the numbers that charm-decay papers print, and runs decay models.",
                "recharm"};
  std::map<std::string, Command> commands_;
  Request request_;
  std::deque<Options> options_;
  bool wants_version_ = false;
};

}  // namespace

void Options::flag(const Option& option, bool& is_given) {
  command_->add_flag(option.names, is_given, option.help);
}

void Options::read(const Option& option, const std::function<void(const std::string&)>& read) {
  const auto take = [=](const std::string& text) { at(place_of(option), [&] { read(text); }); };
  command_->add_option_function<std::string>(option.names, take, option.help)
      ->type_name(option.value)
      ->required(option.required);
}

void Options::read_each(const Option& option, const std::function<void(const std::string&)>& read) {
  const auto take = [=](const CLI::results_t& texts) {
    at(place_of(option), [&] { std::ranges::for_each(texts, read); });
    return true;
  };
  command_->add_option(option.names, take, option.help)
      ->type_name(option.value)
      ->expected(1, -1)
      ->trigger_on_parse(option.names.starts_with('-'))  // So that rules keep their order.
      ->allow_extra_args(option.takes_several || !option.names.starts_with('-'))
      ->required(option.required);
}

void Options::exclude(const std::string& name, const std::vector<std::string>& others) {
  for (const std::string& other : others) command_->get_option(name)->excludes(other);
}

std::string with_flags(const std::string& message) { return Parser().with_flags(message); }

int run_command_line(const std::vector<Paper>& papers, const std::vector<std::string>& arguments,
                     std::ostream& out, std::ostream& err, const Team& team,
                     std::string_view commit) {
  Parser parser;
  const auto fail = [&](std::string_view cause, int status) {
    err << "recharm: " << one_line(cause) << '\n';
    return status;
  };
  try {
    std::ostringstream results;
    results.exceptions(std::ios::badbit);  // Or it would stop growing in silence.
    int status = exit_done;
    if (const Command command = parser.parse(with_tables_joined(arguments))) {
      Request request = parser.request();
      request.team = team;
      request.with_flags = std::bind_front(&Parser::with_flags, &parser);
      if (request.threads == 0) request.threads = team.threads;
      ProgressLine line(err);
      if (&err == &std::cerr && isatty(STDERR_FILENO) != 0) {
        request.progress = std::bind_front(&ProgressLine::show, &line);
      }
      request.note = [&](const std::string& note) {
        line.erase();
        err << "recharm: " << one_line(parser.with_flags(note)) << '\n';
      };
      std::set<std::string> given;
      request.warn = [&](const std::string& warning) {
        if (given.insert(warning).second) request.note("warning: " + warning);
      };
      bool has_complained = false;
      request.complain = [&](const std::string& cause) {
        has_complained = true;
        request.note(cause);
      };
      with_threads(request.threads, [&] { status = command(papers, request, results); });
      if (has_complained) status = exit_trouble;
    } else {
      results << parser.help(commit);
    }
    errno = EIO;
    if (!(out << results.view() << std::flush)) fail_to_write("standard output", errno);
    return status;
  } catch (const NumericalError& error) {
    return fail(parser.with_flags(error.what()), exit_failed);
  } catch (const InputError& error) {
    return fail(parser.with_flags(error.what()), exit_trouble);
  } catch (const std::exception& error) {
    return fail(cause_of(error), exit_trouble);
  }
}

}  // namespace recharm::cli
