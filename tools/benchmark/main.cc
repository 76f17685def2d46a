// Times each stage of the workload, and the semileptonic models, on one thread and on two.
#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "lib/formula/kernels.h"
#include "lib/io/text.h"
#include "lib/kinematics/event_file.h"
#include "lib/ledger/ledger.h"
#include "lib/model/generation.h"
#include "lib/model/integrals.h"
#include "lib/model/values.h"
#include "lib/model_file/load.h"
#include "lib/numerics/parallel.h"
#include "lib/report/layout.h"
#include "lib/semileptonic/window_rates.h"
#include "tools/benchmark/workload_yaml.h"

namespace recharm {
namespace {

constexpr int repeats = 5;

struct Stage {
  std::string key;
  std::string what;
  std::function<void()> run;
};

struct Timing {
  double least = 0;
  double median = 0;
};

Timing time_of(const Stage& stage, int threads) {
  std::vector<double> seconds(repeats);
  with_threads(threads, [&] {
    for (double& one : seconds) {
      const auto start = std::chrono::steady_clock::now();
      stage.run();
      one = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
  });
  std::ranges::sort(seconds);
  return {seconds.front(), seconds[repeats / 2]};
}

Model workload() {
  return load_model(parse_model_file(embedded::workload_yaml_text, "workload.yaml"));
}

void report(const std::vector<Stage>& stages, bool as_json) {
  Table table({"stage", "1 thread", "(least)", "2 threads", "(least)"});
  std::vector<std::string> members;
  for (const Stage& stage : stages) {
    const Timing one = time_of(stage, 1);
    const Timing two = time_of(stage, 2);
    const auto cell = [](double seconds) { return fmt::format("{:.4f}", seconds); };
    table.add({stage.what, cell(one.median), cell(one.least), cell(two.median), cell(two.least)});
    members.push_back(fmt::format(
        R"(    "{}": {{"one_thread": {{"median": {}, "least": {}}}, "two_threads": {{"median": {}, "least": {}}}}})",
        stage.key, one.median, one.least, two.median, two.least));
  }
  if (as_json) {
    std::cout << fmt::format(
        "{{\n  \"instruction_set\": \"{}\",\n  \"repeats\": {},\n  \"seconds\": {{\n{}\n  }}\n}}\n",
        instruction_set(), repeats, join(members, ",\n"));
    return;
  }
  std::cout << fmt::format("Seconds on the clock, as the median of {} runs, with {}\n\n", repeats,
                           instruction_set());
  table.write(std::cout);
}

void run(bool as_json) {
  const Model model = workload();
  const Events first = generate(model, {.events = 1, .flat = true}).events;
  const Events flat = generate(model, {.events = 1'000'000, .flat = true}).events;
  std::ostringstream csv;
  write_events(csv, flat);

  const Ledger ledger(built_in_papers());
  const ModelFile kpi_file = open_model_file("d0_to_kpi0_munu", ledger);
  const Model kpi = load_model(kpi_file);
  const Model k1 = load_model(open_model_file("d_to_k1_enu:dp", ledger));

  report(
      {{"first_amplitude", "from model file to first amplitude",
        [&] { const ModelValues values(workload(), first); }},
       {"flat_events", "1e6 unweighted flat events",
        [&] { generate(model, {.events = flat.size(), .flat = true}); }},
       {"integral_matrix", "amplitudes and integral matrix of those events",
        [&] { mean_overlaps(model, flat); }},
       {"sampled_integrals", "the same on 1e6 importance-sampled points, drawn on the way",
        [&] { const Integrals integrals(model, {.points = flat.size()}); }},
       {"signal_events", "1e5 signal events", [&] { generate(model, {.events = 100'000}); }},
       {"write_csv", "1e6 events to CSV, in memory",
        [&] {
          std::ostringstream text;
          write_events(text, flat);
        }},
       {"read_csv", "1e6 events from CSV, in memory",
        [&] { parse_events(csv.view(), "flat.csv", model.decay); }},
       {"s_wave_fraction", "d0_to_kpi0_munu: model built and f_S integrated",
        [&] { const WindowRates rates(load_semileptonic_model(kpi_file)); }},
       {"kpi_events", "d0_to_kpi0_munu: 1e5 events", [&] { generate(kpi, {.events = 100'000}); }},
       {"k1_events", "d_to_k1_enu:dp: 1e5 events", [&] { generate(k1, {.events = 100'000}); }}},
      as_json);
}

}  // namespace
}  // namespace recharm

int main(int argc, char** argv) {
  try {
    const std::string arguments = recharm::join({argv + 1, argv + argc}, " ");
    if (!arguments.empty() && arguments != "--format json" && arguments != "--format text") {
      std::cerr << "usage: benchmark [--format text|json]\n";
      return 2;
    }
    recharm::run(arguments == "--format json");
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "benchmark: " << error.what() << '\n';
    return 1;
  }
}
