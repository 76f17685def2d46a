// The commands that repeat a fit.
#include "cli/amplitudes/fit_options.h"

namespace recharm::cli {
namespace {

template <typename Study>
int print_study(std::ostream& out, const Request& request, const Study& study) {
  print(out, request, study);
  return study.has_failed() ? exit_failed : exit_done;
}

}  // namespace

Command toys_command(Options& options) {
  auto& given = options.own<FitRequest>();
  auto& own = options.own<ToyOptions>();
  auto& is_slice = options.own<bool>();
  options.read_each(
      {"-n,--events", "Events in each toy, with the background; once for each model", "N", true},
      [&own](const std::string& text) { own.events.push_back(whole_number(text, {1, 1e8})); });
  options.whole({"--toys", "How many toys; 100 by default. 0 gives the expected errors alone"},
                {0, 1e6}, own.toys);
  options.text({"-o,--output", "A CSV file that keeps each toy as it finishes", "FILE"},
               own.output);
  options.flag({"--resume", "Go on with the toys that this file has, if it exists"}, own.resume);
  options.read({"--slice", "Make only share I of N, for 'merge'. I counts from 1", "I/N"},
               [&](const std::string& text) {
                 own.slice = parse_slice(text);
                 is_slice = true;
               });
  options.texts({"--background", "Events to pick the background from, and to subtract", "FILE"},
                given.backgrounds);
  given.declare_models(options);
  return [&](const std::vector<Paper>& papers, const Request& request, std::ostream& out) {
    if (own.output.empty() && is_slice)
      throw InputError({"--slice"}, "it needs --output, for the toys");
    if (request.team.is_helper) {
      own.output.clear();
      own.resume = false;
    }
    if (!own.output.empty()) check_output(own.output, given.files());
    own.inputs = given.open(papers, request, own.toys > 0);
    const int status = print_study(out, request, toys(own));
    // A batch system would take a slice of failed toys for a job to repeat. `merge` judges them all.
    return is_slice ? exit_done : status;
  };
}

Command merge_command(Options& options) {
  auto& own = options.own<MergeOptions>();
  options.texts({.names = "FILE",
                 .help = "What 'toys -o' has written: one study, or its slices in any order",
                 .required = true},
                own.files);
  options.text({"-o,--output", "Write the file of one run of 'toys'", "FILE"}, own.output);
  options.flag({"--partial", "Take the toys that are there, though some are missing"}, own.partial);
  options.table_formats();
  return [&](const std::vector<Paper>& /*papers*/, const Request& request, std::ostream& out) {
    if (!own.output.empty()) check_output(own.output, own.files);
    return print_study(out, request, merge(own));
  };
}

Command significance_command(Options& options) {
  auto& given = options.own<FitRequest>();
  auto& own = options.own<SignificanceOptions>();
  options.texts(
      {"--component",
       "An amplitude or a group. By default each of --add alone, or else each of the model",
       "NAME"},
      own.component);
  options.read(
      {"--gain", "In place of a fit: -ln L without the component, less -ln L with it", "X"},
      [&own](const std::string& text) { own.gain = rule_number(text, ""); });
  options.whole({"--ndf", "With --gain: the free parameters of the component"}, {1, 1e6}, own.ndf);
  given.declare_data(options);
  given.declare_models(options, false);
  return [&](const std::vector<Paper>& papers, const Request& request, std::ostream& out) {
    own.inputs = given.open(papers, request);
    return print_study(out, request, significance(own));
  };
}

Command limit_command(Options& options) {
  auto& given = options.own<FitRequest>();
  auto& own = options.own<LimitOptions>();
  options.text({"--component", "An amplitude or a group", "NAME", true}, own.component);
  options.read({"--cl", "The confidence level; 0.9 by default", "LEVEL"},
               [&own](const std::string& text) { own.cl = rule_number(text, ""); });
  auto& plot = options.own<std::optional<std::string>>();
  options.text(plot_option("the scan of the likelihood"), plot);
  given.declare_data(options);
  given.declare_models(options);
  return [&](const std::vector<Paper>& papers, const Request& request, std::ostream& out) {
    if (plot && !request.team.is_helper) check_plot(*plot, given.files());
    own.inputs = given.open(papers, request);
    const Limits result = limit(own);
    if (plot) try_output(request, [&] { write_plot(*plot, result); });
    print(out, request, result);
    return exit_done;
  };
}

Command systematics_command(Options& options) {
  auto& given = options.own<FitRequest>();
  auto& own = options.own<SystematicsOptions>();
  auto& variations = options.own<std::string>();
  options.text({"--variations", "What to change for each fit", "FILE", true}, variations);
  options.read({"--unit", "The unit of the table's shifts; the first is the default",
                "absolute|percent|stat"},
               [&own](const std::string& text) {
                 own.unit = static_cast<ShiftUnit>(
                     place_among("unit", text, {"absolute", "percent", "stat"}));
               });
  given.declare_data(options);
  given.declare_models(options);
  return [&](const std::vector<Paper>& papers, const Request& request, std::ostream& out) {
    std::vector<std::string> files = given.files();
    files.push_back(variations);
    request.team.call_helpers(files);
    own.inputs = given.open(papers, request);
    own.variations = read_variations(variations, own.inputs.catalogue);
    return print_study(out, request, systematics(own));
  };
}

}  // namespace recharm::cli
