// The commands that take a model, and fit nothing.
#include "cli/base/commands.h"
#include "cli/base/event_options.h"
#include "recharm/fit.h"
#include "recharm/model.h"
#include "recharm/review.h"

namespace recharm::cli {
namespace {

// Runs `run` on the file that MODEL names.
Command on_model(const std::function<void(const ModelFile&, const Request&, std::ostream&)>& run) {
  return [run](const std::vector<Paper>& papers, const Request& request, std::ostream& out) {
    run(open_model_file(request.model, catalogue_of(papers, request.assignments)), request, out);
    return exit_done;
  };
}

IntegrationOptions integration_of(const Request& request) {
  return {request.points.value_or(IntegrationOptions().points), request.seed};
}

void declare_window(Options& options, Window& window) {
  options.read(
      {"--mass", "A window in the mass of the hadrons of a semileptonic decay, in GeV", "LOW:HIGH"},
      [&window](const std::string& text) { window.mass = parse_range_in(text, "GeV"); });
  options.read(
      {"--q2", "A window in q^2, in GeV^2. An end of either window may be left out", "LOW:HIGH"},
      [&window](const std::string& text) { window.q2 = parse_range_in(text, "GeV^2"); });
}

}  // namespace

Command model_command(Options& options) {
  auto& output = options.own<std::string>();
  options.model();
  options.text(
      {"-o,--output", "Write the model to this file instead, with its entries as numbers", "FILE"},
      output);
  options.table_formats();
  return on_model([&output](auto& file, auto& request, auto& out) {
    if (output.empty()) return print(out, request, load_model(file));
    leave_room_for_json(output, request);
    check_main_output(output, {request.model});
    warn_of(request, build_model(file));
    write_main_output(output, out, [&](std::ostream& to) { write_model_file(to, file); });
    if (request.wants_json()) print(out, request, WrittenFiles{{Ledger({}), {}}, {output}});
  });
}

Command evaluate_command(Options& options) {
  auto& events = options.own<EventsRequest>();
  options.model();
  declare_events(options, events);
  options.table_formats();
  return on_model([&events](auto& file, auto& request, auto& out) {
    const auto result = evaluate(file, {events.path, events.heard_by(request)});
    if (request.wants_json()) return print(out, request, result);
    warn_of(request, result);
    write_values(out, result, request.format);
  });
}

Command variables_command(Options& options) {
  auto& events = options.own<EventsRequest>();
  auto& window = options.own<Window>();
  options.model();
  declare_events(options, events);
  declare_window(options, window);
  options.table_formats();
  return on_model([&events, &window](auto& file, auto& request, auto& out) {
    const auto result = variables(file, {events.path, events.heard_by(request), window});
    if (request.format != Format::text && request.format != Format::csv)
      return print(out, request, result);
    warn_of(request, result);
    write_variables(out, result);
  });
}

Command fractions_command(Options& options) {
  options.model();
  options.points();
  options.table_formats();
  return on_model([](auto& file, auto& request, auto& out) {
    print(out, request, fractions(file, integration_of(request)));
  });
}

Command observables_command(Options& options) {
  auto& window = options.own<Window>();
  options.model();
  declare_window(options, window);
  options.points();
  options.table_formats();
  return on_model([&window](auto& file, auto& request, auto& out) {
    print(out, request, observables(file, {window, integration_of(request)}));
  });
}

Command spectrum_command(Options& options) {
  auto& own = options.own<SpectrumOptions>();
  options.model();
  options.text({.names = "VARIABLE", .help = "As m12, mass, q2 or cos_theta_l", .required = true},
               own.variable);
  options.whole({"--bins", "How many bins; 20 by default"}, {1, 1e4}, own.bins);
  declare_window(options, own.window);
  options.points();
  options.table_formats();
  return on_model([&own](auto& file, auto& request, auto& out) {
    own.integration = integration_of(request);
    print(out, request, spectrum(file, own));
  });
}

Command generate_command(Options& options) {
  auto& own = options.own<GenerationOptions>();
  auto& output = options.own<std::string>();
  options.model();
  options.whole({"-n,--events", "How many events; 1e5 may stand for 100000", "", true}, {1, 1e8},
                own.events);
  options.text(
      {"-o,--output", "The event file: CSV, .root or .parquet. - is standard output", "FILE", true},
      output);
  options.flag({"--flat", "Phase space alone, in place of the model's rate"}, own.flat);
  options.flag({"--weighted", "Keep every trial, with a weight. The trials follow the resonances"},
               own.weighted);
  options.read(
      {"--efficiency", "A histogram over the Dalitz plot, by which events are kept", "FILE"},
      [&own](const std::string& path) { own.efficiency = path; });
  options.read({"--purity", "The share of signal, as 0.86. The rest is background", "P"},
               [&own](const std::string& text) { own.purity = parse_purity(text).value; });
  options.read(
      {"--background-shape", "A histogram of that background over the Dalitz plot", "FILE"},
      [&own](const std::string& path) { own.background_shape = path; });
  options.seed();
  return on_model([&own, &output](auto& file, auto& request, auto& out) {
    leave_room_for_json(output, request);
    check_table_output(output, {request.model, own.efficiency.path(), own.background_shape.path()});
    own.seed = request.seed;
    GenerationResult result = generate(file, own);
    warn_of(request, result);
    if (output == "-") {
      write_events(out, result.events);
    } else {
      write_events(output, result.events);
    }
    result.output = output;
    if (!is_standard_output(output)) print(out, request, result);
  });
}

}  // namespace recharm::cli
