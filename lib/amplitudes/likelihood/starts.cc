#include "lib/amplitudes/likelihood/starts.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/likelihood/scattering.h"
#include "lib/base/io/error.h"
#include "lib/base/minimise/algebra.h"
#include "lib/base/numerics/jobs.h"
#include "lib/base/numerics/sharing.h"

namespace recharm {
namespace {

// Where some starts have led.
struct End {
  Vector point;
  double value = HUGE_VAL;
  bool has_converged = false;
  std::size_t starts = 1;
};

End end_at(const Minimum& minimum, const Scattering& scattering) {
  return {scattering.like_the_start(minimum.point), minimum.value,
          !minimum.has(Trouble::not_converged)};
}

// A random start may lie where the likelihood is not finite, which is no fault of the fit.
End end_from(Likelihood& likelihood, const std::vector<Unknown>& start,
             const Scattering& scattering) {
  try {
    return end_at(minimise(likelihood, start, Errors::rough), scattering);
  } catch (const NumericalError&) {
    return {};
  }
}

// The value at one point stands for the model and the events.
Fingerprint fingerprint_of_search(Likelihood likelihood, const std::vector<Unknown>& unknowns,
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

// The distinct minima among some ends, lowest first.
class Minima {
 public:
  explicit Minima(Likelihood& likelihood) : likelihood_(&likelihood) {}

  const std::vector<LocalMinimum>& all() const { return all_; }
  std::size_t failed_starts() const { return failed_starts_; }
  // Of all ends, also of those that did not converge.
  const End& lowest() const { return lowest_; }

  bool has(const End& end) { return end.has_converged && index_of(end) < all_.size(); }
  // The point that stands for an end's minimum.
  Vector point_of(const End& end) { return has(end) ? all_[index_of(end)].point : end.point; }

  void add(const End& end) {
    if (end.value < lowest_.value) lowest_ = end;
    if (!end.has_converged) {
      failed_starts_ += end.starts;
    } else if (const std::size_t known = index_of(end); known < all_.size()) {
      all_[known].starts += end.starts;
    } else {
      const auto place = std::ranges::upper_bound(all_, end.value, {}, &LocalMinimum::value);
      metrics_.emplace(metrics_.begin() + (place - all_.begin()));
      all_.insert(place, {end.point, end.value, end.starts});
    }
  }

 private:
  std::size_t index_of(const End& end) {
    for (std::size_t k = 0; k < all_.size(); ++k) {
      if (std::abs(end.value - all_[k].value) >= same_height) continue;
      Vector apart = to_vector(as_eigen(end.point) - as_eigen(all_[k].point));
      for (std::size_t i = 0; i < apart.size(); ++i) {
        if (likelihood_->free_parameters().units[i] == "rad")
          apart[i] = std::remainder(apart[i], 2 * std::numbers::pi);
      }
      if (metrics_[k].empty()) metrics_[k] = likelihood_->information(all_[k].point);
      if (sandwiched(metrics_[k], apart) < 0.1) return k;
    }
    return all_.size();
  }

  Likelihood* likelihood_;
  std::vector<LocalMinimum> all_;
  std::vector<Matrix> metrics_;  // Made when they are first needed.
  std::size_t failed_starts_ = 0;
  End lowest_;
};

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
  std::unique_ptr<Objective> expanded_at(const Vector& point) override {
    return objective_->expanded_at(point);
  }

 private:
  Objective* objective_;
  Progress progress_;
  std::size_t steps_ = 0;
};

// Every so-manyth event of large data, with the weight of those that it stands for. That many
// show the minima that there are, though not which of two close ones is lower.
std::optional<Likelihood> thinned_out(const Likelihood& likelihood) {
  constexpr std::size_t enough = 20'000;
  std::vector<SharedEvents> data;
  bool is_thinner = false;
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    const SharedEvents& all = data.emplace_back(likelihood.samples()[i].data);
    // Vetoes and weights may leave far fewer than the file has.
    const FittedEvents& fitted = likelihood.part(i).events();
    const auto stride = static_cast<std::size_t>(fitted.scale * fitted.total_weight()) / enough;
    if (stride < 2) continue;
    // A Weyl sequence falls into step with no pattern of the file.
    std::vector<std::size_t> rows;
    for (std::size_t first = 0; first + stride <= all->events.size(); first += stride) {
      const double share = std::fmod(static_cast<double>(rows.size()) * std::numbers::phi, 1);
      rows.push_back(first + static_cast<std::size_t>(share * static_cast<double>(stride)));
    }
    Events some = rows_of(all->events, rows);
    if (some.weights.empty()) some.weights.assign(some.size(), 1);
    for (double& weight : some.weights) weight *= static_cast<double>(stride);
    data.back() = shared(std::move(some), all->file);
    is_thinner = true;
  }
  return is_thinner ? std::optional(likelihood.with_data(data)) : std::nullopt;
}

std::vector<Unknown> held(std::vector<Unknown> unknowns, const std::vector<std::size_t>& shapes) {
  for (const std::size_t i : shapes) unknowns[i].fixed = true;
  return unknowns;
}

// Where the random starts of StartOptions::count 0 lead with the shapes held, lowest first.
std::vector<End> scouted_ends(Likelihood quick, const std::vector<std::size_t>& shapes,
                              const Scattering& scattering) {
  constexpr std::size_t round = 8;
  constexpr std::size_t most = 64;
  quick.hold_shapes_at(starts_of(scattering.start(0)));
  Minima found(quick);
  const auto is_settled = [&] {
    std::size_t at_lowest = 0;
    for (const LocalMinimum& minimum : found.all()) {
      if (minimum.value < found.all().front().value + same_height) at_lowest += minimum.starts;
    }
    return at_lowest >= round;
  };
  for (std::size_t first = 1; first < most && !is_settled(); first += round) {
    const auto job = [&](std::size_t i) {
      Likelihood own = quick;
      return end_from(own, held(scattering.start(first + i), shapes), scattering);
    };
    for (const End& end : shared_results<End>(std::min(round, most - first), job)) found.add(end);
  }
  // One that did not converge is followed if it is the lowest, and the others only count.
  std::vector<End> ends;
  if (!found.lowest().has_converged && !found.lowest().point.empty()) ends = {found.lowest()};
  const std::size_t failed = found.failed_starts() - ends.size();
  for (const auto& [point, value, starts] : found.all())
    ends.push_back({point, value, true, starts});
  ends.push_back({.starts = failed});
  return ends;
}

// Tells on a part of large data which scouted ends are worth a fit to all events.
class Sieve {
 public:
  // `lowest` is the lowest end so far on all events.
  Sieve(Likelihood thinner, std::vector<std::size_t> shapes, const Scattering& scattering,
        End lowest)
      : thinner_(std::move(thinner)),
        shapes_(std::move(shapes)),
        scattering_(&scattering),
        lowest_(std::move(lowest)) {
    thinner_.hold_shapes_at(lowest_.point);
    of_lowest_.add(fitted(lowest_.point));
  }

  // The end on all events, if it is the lowest one, or so far above it that no fit could close the gap.
  std::optional<End> known(const End& scouted, Likelihood& all) {
    // The gap of a part fluctuates by the root of twice its size, so this is five times that.
    constexpr double hopeless = 50;
    End end = shapes_.empty() ? scouted : fitted(scouted.point);
    if (of_lowest_.has(end)) return lowest_;
    if (!(end.value > of_lowest_.lowest().value + hopeless) || end.point.empty())
      return std::nullopt;
    // This is no minimum of all events, so there two ends that are one would differ in height.
    of_hopeless_.add(end);
    end.point = of_hopeless_.point_of(end);
    Vector gradient(end.point.size());
    end.value = all.value(end.point, gradient);
    return end;
  }

 private:
  End fitted(Vector point) {
    for (const std::size_t i : shapes_) point[i] = lowest_.point[i];
    return end_from(thinner_, held(starting_at(scattering_->start(0), point), shapes_),
                    *scattering_);
  }

  Likelihood thinner_;
  std::vector<std::size_t> shapes_;
  const Scattering* scattering_;
  End lowest_;
  Minima of_lowest_{thinner_};
  Minima of_hopeless_{thinner_};
};

// Adds those ends to `minima`, which has that of the given start. A step in a shape is costly, so shapes
// are freed only where that could lead to a new lowest minimum. Elsewhere they keep the values of the
// lowest so far.
void add_in_full(const std::vector<End>& scouted, Likelihood& likelihood,
                 const std::optional<Likelihood>& thinner, const std::vector<std::size_t>& shapes,
                 const Scattering& scattering, Minima& minima) {
  const std::vector<Unknown> unknowns = scattering.start(0);
  std::optional<Sieve> sieve;
  double sieved_at = HUGE_VAL;
  const auto in_full = [&](const End& one) {
    if (thinner && minima.lowest().value < sieved_at - same_height) {
      sieve.emplace(*thinner, shapes, scattering, minima.lowest());
      sieved_at = minima.lowest().value;
    }
    // The shapes that the given start has led to may be far from right.
    const bool is_doubted = !shapes.empty() && &one == &scouted.front();
    if (std::optional<End> known = sieve ? sieve->known(one, likelihood) : std::nullopt;
        known && (!is_doubted || minima.has(*known)))
      return *known;
    Vector point = one.point;
    for (const std::size_t i : shapes) point[i] = minima.lowest().point[i];
    End end = end_from(likelihood, held(starting_at(unknowns, point), shapes), scattering);
    if (shapes.empty() || minima.has(end) ||
        !(is_doubted || end.value < minima.lowest().value + within_reach))
      return end;
    return end_from(likelihood, starting_at(unknowns, is_doubted ? one.point : end.point),
                    scattering);
  };
  for (const End& one : scouted) {
    End end = one.point.empty() ? End() : in_full(one);
    end.starts = one.starts;
    minima.add(end);
  }
}

std::vector<End> ends_in_full(const Likelihood& likelihood, const std::vector<Unknown>& unknowns,
                              const Scattering& scattering, const StartOptions& options) {
  const auto job = [&](std::size_t start) {
    Likelihood own = likelihood;
    return start == 0 ? end_at(minimise(own, unknowns, Errors::rough), scattering)
                      : end_from(own, scattering.start(start), scattering);
  };
  const Jobs jobs{first_numbers(options.count), "starts", options.progress,
                  [&] { return fingerprint_of_search(likelihood, unknowns, options); }};
  return run_jobs<End>(jobs, job, options.runner);
}

Search from_one_start(Minimum minimum) {
  Search search{std::move(minimum)};
  search.failed_starts = search.best.has(Trouble::not_converged) ? 1 : 0;
  if (search.failed_starts == 0) search.minima = {{search.best.point, search.best.value, 1}};
  return search;
}

}  // namespace

Search search_minima(Likelihood& likelihood, const std::vector<Unknown>& unknowns,
                     const StartOptions& options, Errors errors) {
  Counted counted(likelihood, options.progress);
  const bool is_automatic = options.count == 0;
  if (options.count == 1 || (is_automatic && likelihood.samples().front().is_expectation))
    return from_one_start(minimise(counted, unknowns, errors));
  const Scattering scattering(likelihood, unknowns, options.seed);
  if (is_automatic && !scattering.moves_anything())
    return from_one_start(minimise(counted, unknowns, errors));

  Minima minima(likelihood);
  std::optional<Minimum> finished;
  End given;
  if (is_automatic) {
    std::vector<std::size_t> shapes = likelihood.shapes();
    std::erase_if(shapes, [&](std::size_t shape) { return unknowns[shape].fixed; });
    const std::optional<Likelihood> thinner = thinned_out(likelihood);
    const std::vector<End> ends = scouted_ends(thinner.value_or(likelihood), shapes, scattering);
    given = end_at(finished.emplace(minimise(counted, unknowns, errors)), scattering);
    minima.add(given);
    if (thinner || !shapes.empty()) {
      add_in_full(ends, likelihood, thinner, shapes, scattering, minima);
    } else {
      for (const End& end : ends) minima.add(end);
    }
  } else {
    const std::vector<End> ends = ends_in_full(likelihood, unknowns, scattering, options);
    given = ends.front();
    for (const End& end : ends) minima.add(end);
  }

  // Of minima that a symmetry makes equal, the user's own is kept.
  const double above = given.value - minima.lowest().value;
  const bool is_best =
      above < same_height && (given.has_converged || minima.all().empty() ||
                              given.value < minima.all().front().value - same_height);
  if (!is_best || !finished) {
    const Vector& point = is_best               ? given.point
                          : above < same_height ? minima.all().front().point
                                                : minima.lowest().point;
    finished = minimise(counted, starting_at(unknowns, point), errors);
  }
  Search search{std::move(*finished), minima.all(), minima.failed_starts()};
  if (above >= same_height) search.given_start_above = given.value - search.best.value;
  return search;
}

}  // namespace recharm
