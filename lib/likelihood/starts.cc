#include "lib/likelihood/starts.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "lib/fit/vectors.h"
#include "lib/io/error.h"
#include "lib/likelihood/sample_likelihood.h"
#include "lib/numerics/jobs.h"
#include "lib/numerics/random.h"

namespace recharm {
namespace {

using std::numbers::pi;

struct Coupling {
  std::optional<std::size_t> magnitude;
  std::optional<std::size_t> phase;
  double largest = 0;
};

std::vector<Coupling> couplings_of(Likelihood& likelihood, const std::vector<Unknown>& unknowns) {
  std::vector<Coupling> all;
  const Vector start = starts_of(unknowns);
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample) {
    const Model& model = likelihood.samples()[sample].model;
    const auto free = [&](std::size_t amplitude, const char* part) {
      const auto unknown =
          likelihood.free_parameters()
              .bindings[sample]
              .unknown_of[model.parameters.index_of(model.amplitudes[amplitude].name + part)];
      return unknown && !unknowns[*unknown].fixed ? unknown : std::nullopt;
    };
    std::vector<std::size_t> references;
    for (std::size_t k = 0; k < model.amplitudes.size(); ++k) {
      if (!free(k, ".magnitude")) references.push_back(k);
    }
    MeanRate& rate = likelihood.part(sample).mean_rate();
    for (std::size_t k = 0; k < model.amplitudes.size(); ++k) {
      Coupling& coupling = all.emplace_back(Coupling{free(k, ".magnitude"), free(k, ".phase")});
      if (!coupling.magnitude) continue;
      Vector unit = start;
      unit[*coupling.magnitude] = 1;
      coupling.largest = std::sqrt(2 * rate.at(start, references).value / rate.at(unit, {k}).value);
      if (!std::isnormal(coupling.largest)) coupling.magnitude.reset();
    }
  }
  return all;
}

std::vector<Unknown> scattered(std::vector<Unknown> unknowns,
                               const std::vector<Coupling>& couplings, const Vector& numbers) {
  const auto place = [&](std::size_t i, const Interval& range, double uniform) {
    const Interval& bounds = unknowns[i].bounds;
    const double low = std::clamp(range.low, bounds.low, bounds.high);
    unknowns[i].start = low + uniform * (std::clamp(range.high, bounds.low, bounds.high) - low);
  };
  for (const auto& [magnitude, phase, largest] : couplings) {
    if (phase)
      place(*phase, {unknowns[*phase].start - pi, unknowns[*phase].start + pi}, numbers[*phase]);
    if (magnitude) place(*magnitude, {-largest, largest}, numbers[*magnitude]);
  }
  // From a ratio that is far too large, the way downhill leads through infinity.
  for (std::size_t i = 0; i < unknowns.size(); ++i) {
    if (unknowns[i].fixed || !unknowns[i].name.starts_with("r_") ||
        unknowns[i].name.find('.') != std::string::npos)
      continue;
    const double moved = 2 * std::abs(unknowns[i].start) * std::pow(2 * numbers[i] - 1, 3);
    place(i, {moved, moved}, 0);
  }
  return unknowns;
}

// The same couplings with the signs of the given magnitudes, and within π of the given phases.
Vector like_the_start(Vector point, const std::vector<Unknown>& unknowns) {
  for (std::size_t i = 0; i < point.size(); ++i) {
    const Unknown& phase = unknowns[i];
    if (!phase.phase_of || phase.fixed || std::isfinite(phase.bounds.low) ||
        std::isfinite(phase.bounds.high))
      continue;
    double& magnitude = point[*phase.phase_of];
    const Unknown& given = unknowns[*phase.phase_of];
    if ((magnitude < 0) != (given.start < 0) && given.bounds.contains(-magnitude)) {
      magnitude = -magnitude;
      point[i] += pi;
    }
    point[i] = phase.start + std::remainder(point[i] - phase.start, 2 * pi);
  }
  return point;
}

// Where a start has led.
struct End {
  Vector point;
  double value = HUGE_VAL;
  bool has_converged = false;
};

// The value at one point stands for the model and the events.
Fingerprint fingerprint_of(Likelihood likelihood, const std::vector<Unknown>& unknowns,
                           const StartOptions& options) {
  Digest rules;
  for (const Unknown& one : unknowns)
    rules.number(one.start).number(one.bounds.low).number(one.bounds.high).whole(one.fixed ? 1 : 0);
  Vector gradient(unknowns.size());
  const double value = likelihood.value(starts_of(unknowns), gradient);
  return {{"parameters", rules.hex()},
          {"model or events", Digest().number(value).hex()},
          {"starts", std::to_string(options.count)},
          {"seed", std::to_string(options.seed)}};
}

std::vector<LocalMinimum> distinct(Likelihood& likelihood, const std::vector<End>& sorted) {
  std::vector<LocalMinimum> minima;
  std::vector<Matrix> metrics;
  for (const End& end : sorted) {
    if (!end.has_converged) continue;
    const auto is_at = [&](std::size_t k) {
      Vector apart = fitting::subtract(end.point, minima[k].point);
      for (std::size_t i = 0; i < apart.size(); ++i) {
        if (likelihood.free_parameters().units[i] == "rad")
          apart[i] = std::remainder(apart[i], 2 * pi);
      }
      return end.value - minima[k].value < 0.01 && fitting::quadratic_form(metrics[k], apart) < 0.1;
    };
    std::size_t k = 0;
    while (k < minima.size() && !is_at(k)) ++k;
    if (k == minima.size()) {
      minima.push_back({end.point, end.value});
      metrics.push_back(likelihood.information(end.point));
    }
    ++minima[k].starts;
  }
  return minima;
}

// Tells a terminal of each step of a single fit.
class Counted final : public Objective {
 public:
  Counted(Objective& objective, Progress progress)
      : objective_(&objective), progress_(std::move(progress)) {}

  double value(const Vector& point, Vector& gradient) override {
    if (progress_) progress_("steps of the fit", steps_++, 0);
    return objective_->value(point, gradient);
  }
  Matrix information(const Vector& point) override { return objective_->information(point); }

 private:
  Objective* objective_;
  Progress progress_;
  std::size_t steps_ = 0;
};

}  // namespace

Search search_minima(Likelihood& likelihood, const std::vector<Unknown>& unknowns,
                     const StartOptions& options, Errors errors) {
  Counted counted(likelihood, options.progress);
  if (options.count <= 1) {
    Search search{minimise(counted, unknowns, errors)};
    search.failed_starts = search.best.has(Trouble::not_converged) ? 1 : 0;
    if (search.failed_starts == 0) search.minima = {{search.best.point, search.best.value, 1}};
    return search;
  }

  const std::vector<Coupling> couplings = couplings_of(likelihood, unknowns);
  const auto end_from = [&](std::size_t start) {
    Likelihood own = likelihood;
    Vector numbers(unknowns.size());
    RandomStream(options.seed, Purpose::starts).draw(start, numbers);
    try {
      const Minimum end = minimise(
          own, start == 0 ? unknowns : scattered(unknowns, couplings, numbers), Errors::rough);
      return End{like_the_start(end.point, unknowns), end.value, !end.has(Trouble::not_converged)};
    } catch (const NumericalError&) {
      if (start == 0) throw;
      return End{};
    }
  };
  const Jobs jobs{first_numbers(options.count), "starts", options.progress,
                  [&] { return fingerprint_of(likelihood, unknowns, options); }};
  std::vector<End> ends = run_jobs<End>(jobs, end_from, options.runner);
  std::ranges::sort(ends, {}, &End::value);

  Search search{minimise(counted, starting_at(unknowns, ends.front().point), errors),
                distinct(likelihood, ends)};
  search.failed_starts = std::ranges::count(ends, false, &End::has_converged);
  return search;
}

}  // namespace recharm
