#include "tools/benchmark/limit.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/codegen/steps.h"
#include "lib/amplitudes/events/flat_events.h"
#include "tools/benchmark/measure.h"

namespace recharm::benchmark {
namespace {

constexpr int rounds = 400;

double nanoseconds_for_an_event(const Work& on_one_block) {
  const Work all = [&] {
    for (int round = 0; round < rounds; ++round) on_one_block();
  };
  return time_of(all, 1).least * 1e9 / (rounds * block_size);
}

double time_to_run(const Program& program, const Events& events, Columns& results) {
  results = Columns(program.width(), block_size);
  return nanoseconds_for_an_event([&] { program.run(events.momenta, 0, results); });
}

// Ten chains that do not wait for each other keep every unit busy, and fit into the registers.
double time_of_one(const std::function<Real(const Real&)>& operation, const Events& events) {
  std::vector<Real> chains(10);
  for (std::size_t i = 0; i < chains.size(); ++i)
    chains[i] = Real::input(0) + static_cast<double>(i);
  for (int step = 0; step < 200; ++step) std::ranges::transform(chains, chains.begin(), operation);
  const Program program(chains);
  Columns results;
  return time_to_run(program, events, results) / static_cast<double>(program.length());
}

}  // namespace

Limit measured_limit() {
  const Model model = Workload().model();
  const Events events = FlatEvents(model.decay, block_size, 1).batch(0);
  const Real energy = Real::input(4);
  Limit limit{time_of_one([&](const Real& x) { return x * energy + energy; }, events),
              time_of_one([&](const Real& x) { return energy / x; }, events),
              time_of_one([](const Real& x) { return sqrt(x); }, events)};

  std::vector<Real> parts;
  for (const Amplitude& amplitude : model.amplitudes) {
    const Complex value = amplitude.value();
    parts.insert(parts.end(), {value.re, value.im});
  }
  const Program program(parts, model.parameters.values());
  const std::vector<Step> steps = to_steps(parts, model.parameters.values(), {}).steps;
  const auto count = [&](Operation operation) -> std::size_t {
    return std::ranges::count(steps, operation, &Step::operation);
  };
  Columns values;
  limit.amplitudes = {program.length(), count(Operation::divide), count(Operation::square_root),
                      time_to_run(program, events, values)};

  std::vector<double> sums(values.width() * values.width());
  limit.matrix = {.operations = values.width() * (values.width() + 1) / 2,
                  .time = nanoseconds_for_an_event([&] { add_products(values.view(), sums); })};

  for (Limit::Loop* loop : {&limit.amplitudes, &limit.matrix}) {
    const auto others = loop->operations - loop->divisions - loop->square_roots;
    loop->least_time = std::max(static_cast<double>(loop->divisions) * limit.division +
                                    static_cast<double>(loop->square_roots) * limit.square_root,
                                static_cast<double>(others) * limit.fused_product);
  }
  return limit;
}

}  // namespace recharm::benchmark
