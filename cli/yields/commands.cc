// The subcommands on masses and counts.
#include "cli/base/commands.h"

#include "cli/base/event_options.h"
#include "recharm/yield.h"

namespace recharm::cli {
namespace {

struct YieldOutputs {
  std::optional<std::string> plot;
  std::optional<std::string> sweights;
};

int run_yield(const Request& request, YieldOptions options, const YieldOutputs& outputs,
              std::ostream& out) {
  const std::optional<std::string>& plot = outputs.plot;
  const std::optional<std::string>& sweights = outputs.sweights;
  options.plot = plot.has_value();
  options.sweights = sweights.has_value();
  const auto check_outputs = [&](const std::vector<std::string>& inputs) {
    if (plot) check_plot(*plot, inputs);
    if (!sweights) return;
    if (is_standard_output(*sweights)) check_output(*sweights, inputs);
    check_table_output(*sweights, inputs);
  };
  std::vector<std::string> tables{options.data.path()};
  for (const auto& [name, table] : options.sample) tables.push_back(table.path());
  for (const TableInput& table : options.conjugate) tables.push_back(table.path());
  check_outputs(tables);
  if (plot && sweights) check_distinct({*plot, *sweights});
  YieldResult result = fit_yields(options);
  if (!result.template_files.empty())
    check_outputs({result.template_files.begin(), result.template_files.end()});
  if (plot) try_output(request, [&] { write_figure(*plot, result.figure); });
  if (sweights && result.sweights) {
    try_output(request, [&] {
      for (const std::string& warning : write_rows(*sweights, *result.sweights))
        result.warnings.push_back(warning);
    });
  }
  // The JSON repeats them.
  for (std::string& warning : result.warnings) warning = request.with_flags(warning);
  print(out, request, result);
  return result.fit.is_sound() ? exit_done : exit_failed;
}

void declare_samples(Options& options, YieldOptions& own) {
  options.read_each(
      {"--sample", "In place of FILE, one of several samples that are fitted at once", "NAME=FILE"},
      [&own](const std::string& text) {
        const std::size_t sign = text.find('=');
        if (sign == std::string::npos) throw InputError("expected NAME=FILE");
        own.sample.emplace_back(text.substr(0, sign), text.substr(sign + 1));
      });
  options.text({"--sample-from", "Each value of this column is such a sample", "COLUMN"},
               own.sample_from);
  options.text({"--charge-from", "Fit the asymmetry between the signs of this column", "COLUMN"},
               own.charge_from);
  options.read_each(
      {"--conjugate", "Fit the asymmetry against this table; once for each sample", "FILE"},
      [&own](const std::string& path) { own.conjugate.emplace_back(path); });
  options.texts({"--split",
                 "Give each sample and each charge its own such parameter. It may end in @sample "
                 "or @charge",
                 "NAME"},
                own.split);
}

}  // namespace

Command yield_command(Options& options) {
  auto& own = options.own<YieldOptions>();
  auto& outputs = options.own<YieldOutputs>();
  options.read({"FILE", "A table of events or a histogram, or - for standard input"},
               [&own](const std::string& path) { own.data = path; });
  options.texts({"--column", "The variable; twice for a fit of two", "NAME"}, own.column);
  options.read_each({"--range", "In the unit of the column; once, or for each column", "LOW:HIGH"},
                    [&own](const std::string& text) { own.range.push_back(rule_range(text)); });
  options.text({"--signal",
                "gaussian, double-gaussian, crystal-ball, crystal-ball-high, double-crystal-ball, "
                "johnson, bifurcated-gaussian, voigtian, exponential, argus, dstar-threshold, "
                "polynomial:DEGREE, template:FILE, smeared:FILE or double-smeared:FILE. A+B is a "
                "sum, and A,B a product for two columns",
                "SHAPE", true},
               own.signal);
  options.texts(
      {"--background", "The same, or the name of an earlier component. It may be repeated",
       "[NAME=]SHAPE"},
      own.background);
  options.whole({"--bins", "Fit this many bins on each axis, and not the events"}, {1, 1000},
                own.bins);
  using Kind = ParameterRule::Kind;
  options.rule(Kind::fixed, "Hold a yield or another parameter", own.rules);
  options.rule(Kind::free, "Free a parameter, and start it here", own.rules);
  options.rule(Kind::bounds, "Free a parameter within new bounds. An end may be left out",
               own.rules);
  options.rule(Kind::shared, "Make a parameter of a shape the same as another", own.rules);
  declare_samples(options, own);
  options.whole({"--starts", "How many starts are tried. 1 is the given one alone"}, {1, 1000},
                own.starts);
  options.read_each(
      {"--window", "Also give the yields and the purity in this part of the range", "LOW:HIGH"},
      [&own](const std::string& text) { own.window.push_back(rule_range(text)); });
  options.whole(
      {"--template-bins",
       "Bins on each axis of a template that is not smeared; by default --bins, or else up to 50"},
      {1, 1000}, own.template_bins);
  options.text({"--sweights", "Write the rows within the range, with their sWeights", "FILE"},
               outputs.sweights);
  options.flag({"--significance", "Also give that of the signal"}, own.significance);
  options.flag({"--limit", "Also give an upper limit on the signal"}, own.limit);
  options.read({"--cl", "The confidence level of that limit; 0.9 by default", "LEVEL"},
               [&own](const std::string& text) { own.cl = rule_number(text, ""); });
  options.text(plot_option("the fit"), outputs.plot);
  options.whole({"--plot-bins", "Bins of the plot and of chi2; by default --bins, or else 50"},
                {1, 1000}, own.plot_bins);
  options.threads();
  declare_renames(options, own.rename);
  options.texts({"--weight",
                 "The column that weights the data, or none. By default it is 'weight'. End it "
                 "in @mc for the templates, or in @NAME for those of one component",
                 "COLUMN"},
                own.weight);
  declare_cut(options, own.cut);
  options.table_formats();
  return [&own, &outputs](const std::vector<Paper>& /*papers*/, const Request& request,
                          std::ostream& out) { return run_yield(request, own, outputs, out); };
}

Command double_tag_command(Options& options) {
  auto& own = options.own<DoubleTagOptions>();
  options.text({"FILE", "YAML with the tag modes, the double tags and the sub-decays", "", true},
               own.file);
  options.table_formats();
  return [&own](const std::vector<Paper>& /*papers*/, const Request& request, std::ostream& out) {
    print(out, request, double_tag(own));
    return exit_done;
  };
}

}  // namespace recharm::cli
