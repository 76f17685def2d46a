// The program of docs/library.md, whose code blocks are copies of its parts.
#include <cmath>

#include <fmt/core.h>

#include "recharm/fit.h"
#include "recharm/ledger.h"
#include "recharm/review.h"
#include "recharm/yield.h"

using namespace recharm;

namespace {

void average_and_count(const Ledger& ledger) {
  const AverageResult mean = average(ledger, {.items = {"5.7 +2.5 -2.1", "4.76 +- 0.84"}});
  fmt::print("{}", report(mean).str(Format::markdown));

  std::vector<double> masses(1000);
  for (int i = 0; i < 1000; ++i) masses[i] = std::atanh((i - 499.5) / 500);  // A peak.
  const YieldResult peak = fit_yields({.data = ColumnsByName{{"mass", masses}},
                                       .column = {"mass"},
                                       .range = {{-5, 5}},
                                       .signal = "gaussian"});
  fmt::print("signal = {:.0f}\n", peak.parameter("signal").value);
}

void print_verdict(const Ledger& ledger) {
  const Assessment result = assess(ledger, ledger.entry("d0_to_kpi0_munu/branching_fraction"));
  const FieldAssessment& central = result.central();
  if (central.value) fmt::print("B = {:.4e}: {}\n", *central.value, to_string(central.verdict));
}

void print_what_if(Ledger copy) {
  copy.set("d0_to_kpi0_munu/dt_yield=6500");
  print_verdict(copy);
}

void print_fractions(const Ledger& ledger) {
  const Model model = load_model(open_model_file("d0_to_kpi0_munu", ledger));
  const Fractions fractions = fit_fractions(model, Integrals(model));
  for (std::size_t i = 0; i < model.amplitudes.size(); ++i) {
    fmt::print("{}: {:.1f} %\n", model.amplitudes[i].name, 100 * fractions.amplitudes[i].value);
  }
}

constexpr std::string_view my_decay = R"(
format: 1
decay: D0 -> K- pi+ pi0
amplitudes:
  rho: {chain: 'D0{rho(770)+{pi+,pi0},K-}', fixed: true}
  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}', magnitude: 0.4, phase: 1}
)";

void generate_and_fit() {
  Model model = load_model(parse_model_file(my_decay, "my_decay"));
  const Events events = generate(model, {.events = 5000, .seed = 1}).events;

  model.parameters["kstar.phase"].value = 0;  // Start away from the truth.
  Likelihood likelihood({{.model = model, .data = shared(events)}});
  const AmplitudeFit result = fit(likelihood, {.starts = {.count = 4}});
  if (!result.converged()) throw NumericalError(result.search.best.problems.front().message);

  for (const auto& [name, value, error] : result.parameters) {
    if (error) fmt::print("{} = {:.3f} +- {:.3f}\n", name, value, *error);
  }
}

}  // namespace

int main() {
  try {
    const Ledger ledger(built_in_papers());
    average_and_count(ledger);
    print_verdict(ledger);
    print_what_if(ledger);
    print_fractions(ledger);
    with_threads(2, generate_and_fit);
  } catch (const InputError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  } catch (const NumericalError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
