// Tells a fit that is nonsense from one that is merely poor.
#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/likelihood/judgement.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/model/overlap_sum.h"
#include "lib/base/statistics/significance.h"

namespace recharm {
namespace {

// The true model loses this much ln L to any other at most once in e^7, or 1100, samples.
constexpr double clear_loss = 7;

// In ln L, over a flat signal with the same background.
double gain_over_flat(SampleLikelihood& term, const Vector& point) {
  const Densities densities = term.densities(point);
  const FittedEvents& fitted = densities.events();
  double flat = 0;
  for (std::size_t i = 0; i < fitted.size(); ++i)
    flat += fitted.weights[i] * std::log(fitted.purity + fitted.background[i]);
  return -densities.negative_log_likelihood().value - fitted.scale * flat;
}

Vector without_free_amplitudes(const Likelihood& likelihood, Vector point) {
  for (std::size_t i = 0; i < point.size(); ++i) {
    if (Parameter::is_size(likelihood.free_parameters().roles[i])) point[i] = 0;
  }
  return point;
}

// The sample at the fitted shapes, as if its efficiency were even and its background flat.
Sample without_efficiency(const Likelihood& likelihood, std::size_t index, const Vector& point) {
  Sample sample = likelihood.samples()[index];
  sample.accepted = nullptr;
  sample.shapes = {};
  sample.model = likelihood.model_at(index, point);
  for (const std::string& name : sample.model.parameters.names()) {
    Parameter& one = sample.model.parameters[name];
    one.fixed = one.fixed || !one.is_coupling();
    one.same_as.clear();
  }
  Events data = sample.data->events;
  data.backgrounds.clear();
  sample.data = shared(std::move(data), sample.data->file);
  return sample;
}

struct EvenFit {
  double reduced_chi2 = 0;  // Infinite if there are too few events.
  double gain = 0;
};

EvenFit fit_evenly(const Sample& even) {
  Likelihood likelihood({even}, {1U << 17U});
  const Minimum minimum = search_minima(likelihood, likelihood.unknowns(), {}, Errors::rough).best;
  const std::optional<Goodness> goodness =
      goodness_of_fit(likelihood, 0, minimum.point, covariance_parts(likelihood, minimum));
  return {goodness ? goodness->chi2 / goodness->ndf : HUGE_VAL,
          gain_over_flat(likelihood.part(0), minimum.point)};
}

// So few that a real detector's efficiency hardly shows in their fit.
Sample with_accepted_as_data(const Sample& even, const EventStream& accepted) {
  std::vector<Events> batches(std::min<std::size_t>(3, accepted.batch_count()));
  for (std::size_t i = 0; i < batches.size(); ++i) batches[i] = accepted.batch(i);
  Events events = joined(std::move(batches));
  events.backgrounds.clear();
  return {
      .model = even.model, .data = shared(std::move(events), accepted.file), .vetoes = even.vetoes};
}

}  // namespace

Enrichment enrichment_of(const Likelihood& likelihood, std::size_t sample, const Vector& point) {
  constexpr std::size_t enough = 1U << 15U;
  const Sample even{.model = likelihood.model_at(sample, point),
                    .vetoes = likelihood.samples()[sample].vetoes};
  const Overlaps with = sum_overlaps(even.model, likelihood.part(sample).accepted()->part(enough));
  const Overlaps without = sum_overlaps(even.model, AcceptedEvents(even, {enough}));
  const double volumes = without.volume / with.volume;
  const auto couplings = even.model.couplings();
  Enrichment found{volumes * with.rate(couplings) / without.rate(couplings)};
  for (std::size_t k = 0; k < with.size; ++k)
    found.largest = std::max(found.largest, volumes * with.norm(k) / without.norm(k));
  return found;
}

std::optional<std::string> misfit_of(Likelihood& likelihood, std::size_t sample,
                                     const Vector& point, double inflation,
                                     const std::optional<Goodness>& goodness) {
  SampleLikelihood& term = likelihood.part(sample);
  const AcceptedEvents& accepted = *term.accepted();
  const std::string advice =
      accepted.are_points()
          ? ""
          : fmt::format(". {} must be phase space after the selection, and not simulated signal",
                        accepted.file);
  const double gain = gain_over_flat(term, point);
  if (gain < -clear_loss * inflation) {
    return fmt::format(
        "the fit describes the data worse than a flat model does, by {:.1f} in ln L{}", -gain,
        advice);
  }
  // Too few events for a chi2 are too few to ask more of.
  if (!goodness || !std::isfinite(gain)) return std::nullopt;

  const int freedom = std::max(1, static_cast<int>(point.size()));
  const bool is_no_better = p_value(2 * std::max(gain, 0.0) / inflation, freedom) > 1e-3;
  if (is_no_better && !(gain_over_flat(term, without_free_amplitudes(likelihood, point)) >
                        -clear_loss * inflation)) {
    return "the fit describes the data no better than a flat model does" + advice;
  }
  if (accepted.are_points()) return std::nullopt;

  // Flat data may be just that, and an efficiency may be high at a resonance. Both at once are not.
  const double enrichment = enrichment_of(likelihood, sample, point).largest;
  if (is_no_better && enrichment > 2) {
    return "the fit describes the data no better than a flat model does, since the Monte Carlo "
           "events have the resonances already" +
           advice;
  }
  if (!(enrichment > 1.5)) return std::nullopt;
  const Sample even = without_efficiency(likelihood, sample, point);
  const EvenFit without_them = fit_evenly(even);
  if (goodness->is_poor() && without_them.reduced_chi2 < goodness->chi2 / goodness->ndf / 2) {
    return "the Monte Carlo events have the model's resonances already, and the data are fitted "
           "far better without them" +
           advice;
  }
  // With a background, even this nonsense can have a good chi2. A true efficiency, which a rich
  // model might mimic too, leaves the peaks of the data to the fit.
  if (without_them.reduced_chi2 < 1.5 && gain < without_them.gain / 3 &&
      fit_evenly(with_accepted_as_data(even, *likelihood.samples()[sample].accepted)).reduced_chi2 <
          1.5) {
    return "the Monte Carlo events follow the model's resonances, and the data need no efficiency" +
           advice;
  }
  return std::nullopt;
}

}  // namespace recharm
