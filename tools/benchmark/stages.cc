#include "tools/benchmark/stages.h"

#include <fstream>
#include <memory>
#include <utility>

#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/events/flat_events.h"
#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/likelihood/fit.h"
#include "lib/amplitudes/model/generation.h"
#include "lib/amplitudes/model/overlap_sum.h"
#include "lib/amplitudes/model/values.h"
#include "lib/amplitudes/semileptonic/window_rates.h"
#include "lib/amplitudes/studies/toys.h"
#include "lib/base/io/file.h"
#include "lib/papers/catalogue.h"
#include "tools/benchmark/measure.h"

namespace recharm::benchmark {
namespace {

constexpr auto kstar = "fit: {free: ['K*(892)0.mass', 'K*(892)0.width']}";
// Some pairs of chains then move with three masses, which no table can serve.
constexpr auto kstar_and_rho = "fit: {free: ['K*(892)0.mass', 'rho(770)+.mass']}";

SharedStream flat(const Model& model, std::size_t count) {
  return std::make_shared<FlatEvents>(model.decay, count, 1);
}
SharedEvents flat_in_memory(const Model& model, std::size_t count) {
  return shared(generate(model, {.events = count, .flat = true}).events);
}
SharedEvents data_of(const Model& model, std::size_t count) {
  return shared(generate(model, {count}).events);
}

ModelFile paper(const std::string& name) {
  return open_model_file(name, catalogue_of(built_in_papers()));
}

// A fit that fails early must not pass for a quick one.
void require_minimum(const Minimum& minimum) {
  if (const Problem* fatal = minimum.failure()) throw NumericalError(fatal->message);
}

// From one start to the minimum and its errors, as the peers fit.
void converge(Likelihood likelihood) {
  require_minimum(settled_search(likelihood, likelihood.unknowns(), {.count = 1}).best);
}

// With the random starts, all parts of the errors, chi2 and the fractions.
void fit_in_full(const Sample& sample) {
  Likelihood likelihood({sample});
  require_minimum(fit(likelihood, {.fractions = fraction_points(likelihood)}).search.best);
}

Work fit_of(const Workload& w, const std::string& more,
            const std::function<SharedStream()>& accepted) {
  return [=, data = data_of(w.model(), w.data_size())] {
    converge(Likelihood({{w.model(more), data, accepted()}}));
  };
}

Work shape_fit_of(const Workload& w, const std::string& more) {
  return fit_of(w, more, [events = flat_in_memory(w.model(), w.million())] { return events; });
}

Work generation_of(const Model& model, const GenerationOptions& options) {
  return [=] { generate(model, options); };
}

std::vector<Stage> amplitude_stages(const Workload& w) {
  return {
      {"first_amplitude", "from model file to first amplitude",
       [=] {
         return
             [=, one = flat(w.model(), 1)->batch(0)] { const ModelValues values(w.model(), one); };
       }},
      {"flat_events", "1e6 unweighted flat events",
       [=] { return generation_of(w.model(), {.events = w.million(), .flat = true}); }},
      {"integral_matrix", "amplitudes and integral matrix of those events",
       [=] {
         return [model = w.model(), all = flat_in_memory(w.model(), w.million())] {
           sum_overlaps(model, *all);
         };
       }},
      {"sampled_integrals", "the same on 1e6 points, drawn on the way",
       [=] { return [=, model = w.model()] { const Integrals integrals(model, {w.million()}); }; }},
      {"signal_events", "1e5 signal events",
       [=] { return generation_of(w.model(), {w.million() / 10}); }}};
}

std::vector<Stage> fit_stages(const Workload& w) {
  return {
      {"coupling_fit", "whole coupling fit, with its 1e6 flat events",
       [=] { return fit_of(w, "", [=, model = w.model()] { return flat(model, w.million()); }); }},
      {"default_fit", "fit with no Monte Carlo events, its starts, chi2 and fractions",
       [=] {
         return [=, data = data_of(w.model(), w.data_size())] { fit_in_full({w.model(), data}); };
       }},
      {"minimisation", "minimisation alone",
       [=] {
         const Model model = w.model();
         return std::bind_front(
             converge,
             Likelihood({{model, data_of(model, w.data_size()), flat(model, w.million())}}));
       }},
      {"kstar_fit", "fit with the K*0 mass and width free", [=] { return shape_fit_of(w, kstar); }},
      {"two_masses_fit", "fit with the K*0 and rho+ masses free",
       [=] { return shape_fit_of(w, kstar_and_rho); }},
      {"toys", "100 toys, generated and fitted", [=] {
         return [=, model = w.model()] {
           toys({{.sample = {model}}},
                {.events = {w.data_size() / w.times}, .toys = 100 * w.times});
         };
       }}};
}

std::vector<Stage> command_stages(const Workload& w, const std::string& folder) {
  return {{"fit_command", "the command `recharm fit` with its defaults",
           [=]() -> Work {
             write_file(folder + "/model.yaml", [&](std::ostream& out) { out << w.text(); });
             write_events(folder + "/data.csv", data_of(w.model(), w.data_size())->events);
             return [=] {
               run_recharm({"fit", folder + "/model.yaml", "--data", folder + "/data.csv"});
             };
           },
           "coupling_fit"}};
}

std::vector<Stage> file_stages(const Workload& w, const std::string& csv) {
  const auto writer = [=]() -> Work {
    return [=, all = flat_in_memory(w.model(), w.million())] {
      // Not write_events(csv, ...), which waits for the disk as no peer does.
      std::ofstream out(csv);
      write_events(out, all->events);
    };
  };
  const auto after_writing = [=](const Work& work) {
    writer()();
    return work;
  };
  const auto read = [=] { return stream_events(csv, w.model().decay); };
  return {
      {"write_csv", "1e6 events to a CSV file", writer},
      {"read_csv", "1e6 events from that file",
       [=] { return after_writing([=, model = w.model()] { read_events(csv, model.decay); }); }},
      {"coupling_fit_csv", "whole coupling fit, on that file",
       [=] { return after_writing(fit_of(w, "", read)); }}};
}

std::vector<Stage> semileptonic_stages(const Workload& w) {
  return {{"s_wave_fraction", "d0_to_kpi0_munu: model built and f_S integrated",
           [] {
             return [file = paper("d0_to_kpi0_munu")] {
               const WindowRates rates(load_semileptonic_model(file));
             };
           }},
          {"kpi_events", "d0_to_kpi0_munu: 1e5 events",
           [=] { return generation_of(load_model(paper("d0_to_kpi0_munu")), {w.million() / 10}); }},
          {"kpi_fit", "d0_to_kpi0_munu: fit of 1740 events",
           [=] {
             const Model model = load_model(paper("d0_to_kpi0_munu"));
             return [model, data = data_of(model, w.data_size())] {
               converge(Likelihood({{model, data}}));
             };
           }},
          {"k1_events", "d_to_k1_enu:dp: 1e5 events",
           [=] { return generation_of(load_model(paper("d_to_k1_enu:dp")), {w.million() / 10}); }}};
}

Work lhcb_fit_of(const Workload& w, bool has_free_shapes) {
  Model model = load_model(paper("lhcb_d0_to_kpipipi"));
  for (const std::string& name : model.parameters.names()) {
    Parameter& one = model.parameters[name];
    one.fixed = one.fixed || !(has_free_shapes || one.is_coupling());
  }
  return std::bind_front(fit_in_full, Sample{model, data_of(model, w.million() / 10 * 9),
                                             flat(model, 10 * w.million())});
}

std::vector<Stage> published_stages(const Workload& w) {
  std::vector<Stage> all;
  for (const std::string name : {"lhcb_d0_to_kpipipi", "lhcb_d0_to_pikpipi", "lhcb_d0_to_kkpipi"}) {
    all.push_back({name + "_start", "from its name to its first amplitude", [=] {
                     return [name, one = flat_in_memory(load_model(paper(name)), 1)] {
                       const ModelValues values(load_model(paper(name)), one->events);
                     };
                   }});
    all.push_back({name + "_matrix", "amplitudes and integral matrix of 1e6 flat events", [=] {
                     const Model model = load_model(paper(name));
                     return [model, events = flat_in_memory(model, w.million())] {
                       sum_overlaps(model, *events);
                     };
                   }});
  }
  all.insert(all.end(), {{"lhcb_coupling_fit",
                          "fit with all defaults of 9e5 events on 1e7 flat ones, shapes fixed",
                          [=] { return lhcb_fit_of(w, false); }},
                         {"lhcb_fit", "the same with its six masses and widths free",
                          [=] { return lhcb_fit_of(w, true); }},
                         {"splined_fit", "a splined S wave, fitted to 1e6 events on 4e6 flat ones",
                          [=]() -> Work {
                            const Model model = splined_wave();
                            return [sample = Sample{model, data_of(model, w.million()),
                                                    flat_in_memory(model, 4 * w.million())}] {
                              converge(Likelihood({sample}));
                            };
                          }},
                         {"reproduce", "the command `recharm reproduce`",
                          [] { return [] { run_recharm({"reproduce"}); }; }}});
  return all;
}

}  // namespace

std::vector<Stage> stages(const Workload& workload, const std::string& folder) {
  std::vector<std::vector<Stage>> parts{amplitude_stages(workload), fit_stages(workload)};
  // Some of 100 phases stay open, which the command counts as a failure.
  if (!workload.has_100_chains) {
    parts.insert(parts.end(),
                 {command_stages(workload, folder), file_stages(workload, folder + "/events.csv"),
                  semileptonic_stages(workload), published_stages(workload)});
  }
  std::vector<Stage> all;
  for (const std::vector<Stage>& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace recharm::benchmark
