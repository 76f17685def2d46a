#include "tools/benchmark/limit.h"

#include <algorithm>
#include <cmath>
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
  // Another guest of the machine may take half of a core for a second on end.
  double least = HUGE_VAL;
  for (double total = 0; total < 2;) {
    const Timing timing = time_of(all, 1);
    least = std::min(least, timing.least);
    total += timing.median * repeats;
  }
  return least * 1e9 / (rounds * block_size);
}

double time_to_run(const Program& program, const Events& events, Columns& results) {
  results = Columns(program.width(), block_size);
  return nanoseconds_for_an_event([&] { program.run(events.momenta, 0, results); });
}

// Eight chains that do not wait for each other keep two units busy. A Program interleaves no more, so
// further ones would run at the end with the units half idle.
double time_of_one(const std::function<Real(const Real&)>& operation, const Events& events) {
  constexpr int steps = 200;
  std::vector<Real> chains(8);
  for (std::size_t i = 0; i < chains.size(); ++i)
    chains[i] = Real::input(0) + static_cast<double>(i);
  for (int step = 0; step < steps; ++step)
    std::ranges::transform(chains, chains.begin(), operation);
  Columns results;
  // Not the program's length: a quotient is a reciprocal and a product, which run side by side.
  return time_to_run(Program(chains), events, results) / static_cast<double>(steps * chains.size());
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
