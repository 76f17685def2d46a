// The only file that includes CLI11, which is slow to compile.
#include "cli/command_line.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/commands.h"
#include "lib/io/text.h"
#include "lib/model_file/numbers.h"
#include "lib/numerics/parallel.h"

namespace recharm::cli {
namespace {

using Command = int (*)(const Ledger&, const Request&, std::ostream&);

constexpr const char* selection_help =
    "A paper, an ID, a table, a pattern such as 'dp_to_k3pi/*.total', or a result's Bazel label";

std::uint64_t whole_number(const std::string& text, const Interval& range) {
  const char* const end = text.data() + text.size();
  std::uint64_t whole = 0;
  double number = 0;
  const auto is_read = [&](std::from_chars_result read) {
    return read.ec == std::errc() && read.ptr == end;
  };
  if (is_read(std::from_chars(text.data(), end, whole))) {
    if (range.contains(static_cast<double>(whole))) return whole;
  } else if (is_read(std::from_chars(text.data(), end, number)) && range.contains(number) &&
             number == std::floor(number) && number < 0x1p53) {
    return static_cast<std::uint64_t>(number);
  }
  throw InputError(fmt::format("expected a whole number from {:g} to {:g}, not '{}'", range.low,
                               range.high, text));
}

Interval parse_range(const std::string& text, const char* unit) {
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos) throw InputError("expected LOW:HIGH, not '" + text + "'");
  const auto end = [&](std::string_view digits, double open) {
    return trim(digits).empty() ? open : parse_number_in(digits, unit).value();
  };
  return {end(text.substr(0, colon), -HUGE_VAL), end(text.substr(colon + 1), HUGE_VAL)};
}

class Parser {
 public:
  Parser() {
    app_.require_subcommand(0, 1)->allow_extras();

    CLI::App* list = add("list", run_list, "List the IDs, with what is printed");
    list->add_option("SELECTION", request_.names, selection_help);
    list->add_flag("--results", request_.results, "List the Bazel targets of the results instead")
        ->excludes(list->add_flag("--findings", request_.findings, "List the findings instead"));
    list->add_flag("--particles", request_.particles, "List the built-in particle table instead")
        ->excludes("--results", "--findings", "SELECTION");

    CLI::App* reproduce =
        add("reproduce", run_reproduce, "Recompute the printed numbers, and give each a verdict");
    reproduce->add_option("SELECTION", request_.names, selection_help);
    reproduce->add_flag("--all", request_.all, "Show every row");
    add_set(*reproduce);
    add_threads(*reproduce);

    add("explain", run_explain, "Show how a verdict or a finding arises")
        ->add_option("ID", request_.names, "The ID of an entry or of a finding");

    add("average", run_average, "Combine measurements by a chi-square fit")
        ->add_option("ITEM", request_.names, "An ID, or a number in quotes: '1.27 +- 0.06'");

    add_angular_fit();
    add_model_commands();
  }

  // nullptr if help was asked for.
  Command parse(const std::vector<std::string>& arguments) {
    try {
      app_.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
      return nullptr;
    } catch (const CLI::ParseError& error) {
      throw InputError(error.what());
    }
    refuse_what_remains();
    const std::vector<std::string> formats{"text", "json"};
    if (std::ranges::count(formats, format_) == 0)
      throw InputError(unknown("format", format_, formats));
    request_.json = format_ == "json";
    return commands_.at(app_.get_subcommands().front()->get_name());
  }

  const Request& request() const { return request_; }
  std::string help() const { return app_.help(); }

 private:
  CLI::App* add(const std::string& name, Command command, const std::string& description) {
    commands_[name] = command;
    CLI::App* subcommand = app_.add_subcommand(name, description);
    subcommand->add_option("--format", format_, "text (the default) or json")->type_name("FORMAT");
    return subcommand;
  }

  void add_angular_fit() {
    CLI::App* fit = add("angular-fit", run_angular_fit,
                        "Fit A'_ud and F_L to bins in cos_theta_l and cos_theta_k");
    fit->add_option("FILE", request_.names, "A table of bins or of events, for each mode")
        ->required();
    add_number(*fit, "--bins", {2, 200}, "For events: bins along each cosine; 10 by default",
               [this](std::uint64_t bins) { request_.count = bins; });
    fit->add_option("--radiative-asymmetry", request_.radiative_asymmetry,
                    "A_ud of B -> K1 gamma, for lambda_gamma: an ID, or a number in quotes")
        ->type_name("NUMBER");
  }

  void add_model_commands() {
    add_with_model("model", run_model, "List a model's chains, waves, conventions and parameters")
        ->add_option("-o,--output", request_.output,
                     "Write the model to this file instead, with its entries as numbers")
        ->type_name("FILE");

    add_with_model("evaluate", run_evaluate, "Compute each amplitude and the intensity at events")
        ->add_option("EVENTS", request_.events, "An event file, or - for standard input")
        ->required();

    add_points(*add_with_model("fractions", run_fractions,
                               "Integrate the fit fractions and interference"));

    CLI::App* observables =
        add_with_model("observables", run_observables,
                       "Rates, polarisations and angular moments of a semileptonic model");
    add_window(*observables);
    add_points(*observables);

    CLI::App* spectrum = add_with_model("spectrum", run_spectrum, "The rate in bins of a variable");
    spectrum->add_option("VARIABLE", request_.variable, "As m12, mass, q2 or cos_theta_l")
        ->required();
    add_number(*spectrum, "--bins", {1, 1e4}, "20 by default",
               [this](std::uint64_t bins) { request_.bins = bins; });
    add_window(*spectrum);
    add_points(*spectrum);

    CLI::App* variables = add_with_model("variables", run_variables,
                                         "Compute the masses and angles of events, as CSV");
    variables->add_option("EVENTS", request_.events, "An event file, or - for standard input")
        ->required();
    add_window(*variables);

    CLI::App* generate = add_with_model("generate", run_generate, "Simulate events");
    add_number(*generate, "-n,--events", {1, 1e8}, "How many; 1e5 may stand for 100000",
               [this](std::uint64_t events) { request_.count = events; })
        ->required();
    generate->add_option("-o,--output", request_.output, "The event file, or - for standard output")
        ->type_name("FILE")
        ->required();
    generate->add_flag("--flat", request_.flat, "Phase space alone, in place of the model's rate");
    generate->add_flag("--weighted", request_.weighted,
                       "Keep every trial, with a weight. The trials follow the resonances");
    add_seed(*generate);
  }

  CLI::App* add_with_model(const std::string& name, Command command,
                           const std::string& description) {
    CLI::App* subcommand = add(name, command, description);
    subcommand->add_option("MODEL", request_.model, "A model file, or a paper's model: dp_to_k3pi")
        ->required();
    add_set(*subcommand);
    add_threads(*subcommand);
    return subcommand;
  }

  void add_set(CLI::App& command) {
    command
        .add_option("--set", request_.assignments,
                    "What if an entry had another value? Without a unit, VALUE is in GeV, radians "
                    "or a plain fraction. ID:stat=VALUE sets an error")
        ->type_name("ID=VALUE")
        ->allow_extra_args(false);
  }

  void add_points(CLI::App& command) {
    add_number(command, "-n,--points", {1000, 1e10}, "Integration points; a million by default",
               [this](std::uint64_t points) { request_.count = points; });
    add_seed(command);
  }

  void add_window(CLI::App& command) {
    const auto add_range = [&](const std::string& name, Interval& range, const char* unit,
                               const std::string& help) {
      const auto read = [=, &range](const std::string& text) {
        range = at({name}, [&] { return parse_range(text, unit); });
      };
      command.add_option_function<std::string>(name, read, help)->type_name("LOW:HIGH");
    };
    add_range("--mass", request_.window.mass, "GeV",
              "Of the hadrons of a semileptonic decay, in GeV");
    add_range("--q2", request_.window.q2, "GeV^2", "In GeV^2. Either end may be left out");
  }

  void add_seed(CLI::App& command) {
    add_number(command, "--seed", {0, 0x1p64}, "Of the random numbers; 1 by default",
               [this](std::uint64_t seed) { request_.seed = seed; });
  }

  void add_threads(CLI::App& command) {
    add_number(command, "--threads", {1, 1024}, "One for each core by default. No result changes",
               [this](std::uint64_t threads) { request_.threads = static_cast<int>(threads); });
  }

  // CLI11 would read 010 as 8, and refuse 1e5.
  static CLI::Option* add_number(CLI::App& command, const std::string& names, Interval range,
                                 const std::string& help,
                                 const std::function<void(std::uint64_t)>& store) {
    const auto read = [=](const std::string& text) {
      store(at({names.substr(0, names.find(','))}, [&] { return whole_number(text, range); }));
    };
    return command.add_option_function<std::string>(names, read, help)->type_name("N");
  }

  // CLI11 would refuse these too, but without naming the nearest valid word.
  void refuse_what_remains() const {
    std::vector<std::string> known;
    known.reserve(commands_.size());
    for (const auto& [name, command] : commands_) known.push_back(name);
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
  std::string format_ = "text";
};

}  // namespace

int run_command_line(const std::vector<Paper>& papers, const std::vector<std::string>& arguments,
                     std::ostream& out, std::ostream& err) {
  const auto fail = [&](std::string_view cause, int status) {
    err << "recharm: " << one_line(cause) << '\n';
    return status;
  };
  try {
    Parser parser;
    std::ostringstream results;
    int status = exit_done;
    if (const Command command = parser.parse(arguments)) {
      Request request = parser.request();
      request.warn = [&](const std::string& warning) {
        err << "recharm: warning: " << one_line(warning) << '\n';
      };
      with_threads(request.threads, [&] { status = command(Ledger(papers), request, results); });
    } else {
      results << parser.help();
    }
    if (!(out << results.view() << std::flush))
      return fail("cannot write the results", exit_failed);
    return status;
  } catch (const InputError& error) {
    return fail(error.what(), exit_bad_input);
  } catch (const std::exception& error) {
    return fail(error.what(), exit_failed);
  }
}

}  // namespace recharm::cli
