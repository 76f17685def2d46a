#include "lib/amplitudes/likelihood/likelihood.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "lib/amplitudes/likelihood/mass_fit_errors.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/base/io/error.h"
#include "lib/base/minimise/algebra.h"

namespace recharm {
namespace {

// Some events of a sample, whose scores are taken about `centre`.
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
  Vector centre;
};

// Adds the outer products of the scores, each times the size of its weight to this power.
void add_outer_products(const Densities& densities, const Stretch& some, int power,
                        Matrix& matrix) {
  const FittedEvents& fitted = densities.events();
  const std::size_t size = matrix.size();
  const auto add = [&](std::size_t first, Columns& scores, std::span<double> sums) {
    auto roots = Eigen::ArrayXd::Map(&fitted.weights[first], std::ssize(scores)).eval();
    roots = (fitted.scale * roots).abs();
    if (power == 1) roots = roots.sqrt();
    for (std::size_t j = 0; j < size && (!some.centre.empty() || !roots.isOnes(0)); ++j) {
      auto column = Eigen::ArrayXd::Map(scores[j].data(), roots.size());
      column = (column - (some.centre.empty() ? 0 : some.centre[j])) * roots;
    }
    add_products(scores.view(), sums);
  };
  const Vector sums = densities.scores().sum(some.begin, some.end, size * size, add);
  for (std::size_t j = 0; j < size; ++j) {
    for (std::size_t k = 0; k < size; ++k)
      matrix[j][k] += sums[std::max(j, k) * size + std::min(j, k)];
  }
}

Stretch about_their_mean(const Densities& densities, Stretch some, std::size_t size) {
  const std::vector<double>& weights = densities.events().weights;
  const auto add = [&](std::size_t first, const Columns& scores, std::span<double> sums) {
    add_products({&weights[first], 0, 1, scores.size()}, scores.view(), sums);
    sums.back() += std::reduce(&weights[first], &weights[first] + scores.size());
  };
  const Vector sums = densities.scores().sum(some.begin, some.end, size + 1, add);
  some.centre = to_vector(as_eigen(sums).head(std::ssize(sums) - 1) / sums.back());
  return some;
}

Matrix information_of_constraints(const FreeParameters& free) {
  Matrix matrix(free.unknowns.size(), Vector(free.unknowns.size()));
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    if (const std::optional<Estimate>& outside = free.constraints[i])
      matrix[i][i] = std::pow(outside->error, -2);
  }
  return matrix;
}

// The sum of `term(sample)` and of the constraints.
template <typename Term>
double with_constraints(const FreeParameters& free, const Vector& point, Vector& gradient,
                        std::size_t samples, const Term& term) {
  double sum = 0;
  std::ranges::fill(gradient, 0);
  for (std::size_t sample = 0; sample < samples; ++sample) {
    const Sloped own = term(sample);
    sum += own.value;
    as_eigen(gradient) += as_eigen(own.gradient);
  }
  for (std::size_t i = 0; i < point.size(); ++i) {
    const std::optional<Estimate>& outside = free.constraints[i];
    if (!outside) continue;
    const double pull = (point[i] - outside->value) / outside->error;
    sum += pull * pull / 2;
    gradient[i] += pull / outside->error;
  }
  return sum;
}

// The sum over the events of each sample, to second order in its local parameters. Those follow the
// unknowns and the normalisation exactly.
class Expansion final : public Objective {
 public:
  Expansion(Likelihood& likelihood, const Vector& point) : likelihood_(&likelihood) {
    for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
      const Densities own = likelihood.part(i).densities(point);
      terms_.push_back({own.local_point(), own.local_sum(), to_eigen(own.local_hessian())});
    }
  }

  double value(const Vector& point, Vector& gradient) override {
    const auto term = [&](std::size_t i) {
      const auto& [centre, sum, hessian] = terms_[i];
      const Densities own = likelihood_->part(i).densities(point);
      const VectorXd step = as_eigen(own.local_point()) - as_eigen(centre);
      const VectorXd change = hessian * step;
      return own.by_unknowns({sum.value + step.dot(as_eigen(sum.gradient) + change / 2),
                              to_vector(as_eigen(sum.gradient) + change)});
    };
    return with_constraints(likelihood_->free_parameters(), point, gradient, terms_.size(), term);
  }

  Matrix information(const Vector& point) override { return likelihood_->information(point); }

 private:
  struct Parabola {
    Vector centre;
    Sloped sum;
    MatrixXd hessian;
  };

  Likelihood* likelihood_;
  std::vector<Parabola> terms_;
};

}  // namespace

Likelihood::Likelihood(std::vector<Sample> samples, const NormalisationOptions& options)
    : samples_(std::make_shared<const std::vector<Sample>>(std::move(samples))),
      free_(std::make_shared<const FreeParameters>(*samples_)),
      options_(options) {
  if (samples_->empty() ||
      !std::ranges::all_of(*samples_, [](const Sample& one) { return one.data != nullptr; }))
    throw InputError("a likelihood needs at least one sample, and each needs data");
  hold_kinks_at(starts_of(unknowns()));
}

void Likelihood::hold_kinks_at(const Vector& point) {
  std::vector<SampleLikelihood> parts;
  parts.reserve(samples_->size());
  for (std::size_t i = 0; i < samples_->size(); ++i)
    parts.emplace_back((*samples_)[i], free_->bindings[i], point, options_);
  parts_ = std::move(parts);
}

void Likelihood::drop_anchors() {
  for (SampleLikelihood& term : parts_) term.mean_rate().drop_anchor();
}

void Likelihood::hold_shapes_at(const Vector& point) {
  for (SampleLikelihood& term : parts_) term.hold_shapes_at(point);
}

Likelihood::Likelihood(const Likelihood& other) = default;
Likelihood::Likelihood(Likelihood&& other) noexcept = default;
Likelihood& Likelihood::operator=(const Likelihood& other) = default;
Likelihood& Likelihood::operator=(Likelihood&& other) noexcept = default;
Likelihood::~Likelihood() = default;

const std::vector<Unknown>& Likelihood::unknowns() const { return free_->unknowns; }
const SampleLikelihood& Likelihood::part(std::size_t sample) const { return parts_.at(sample); }
SampleLikelihood& Likelihood::part(std::size_t sample) { return parts_.at(sample); }

std::optional<std::size_t> Likelihood::unknown_of(std::size_t sample, const Amplitude& amplitude,
                                                  Parameter::Role role) const {
  const Parameters& all = samples()[sample].model.parameters;
  if (!all.contains(amplitude.name, role)) return std::nullopt;
  return free_->bindings[sample].unknown_of[all.index_of(amplitude.name, role)];
}

std::vector<std::size_t> Likelihood::shapes() const {
  std::vector<std::size_t> all;
  for (const SampleLikelihood& term : parts_)
    std::ranges::copy(term.waves().shapes(), std::back_inserter(all));
  return all;
}

Likelihood Likelihood::with_data(const std::vector<SharedEvents>& data,
                                 const std::vector<SharedEvents>& backgrounds) const {
  std::vector<Sample> samples = *samples_;
  Likelihood other = *this;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i].data = data.at(i);
    if (!backgrounds.empty()) samples[i].background = backgrounds.at(i);
    other.parts_[i].take_data(samples[i], starts_of(unknowns()));
  }
  other.samples_ = std::make_shared<const std::vector<Sample>>(std::move(samples));
  return other;
}

void Likelihood::set_constraints(std::vector<std::optional<Estimate>> constraints) {
  if (constraints.size() != unknowns().size())
    throw InputError("the constraints need one element for each unknown");
  FreeParameters changed = *free_;
  changed.constraints = std::move(constraints);
  free_ = std::make_shared<const FreeParameters>(std::move(changed));
}

double Likelihood::value(const Vector& point, Vector& gradient) {
  return with_constraints(*free_, point, gradient, parts_.size(), [&](std::size_t i) {
    return parts_[i].densities(point).negative_log_likelihood();
  });
}

std::unique_ptr<Objective> Likelihood::expanded_at(const Vector& point) {
  // With fewer, the formulas of the second derivatives take longer to make than they save.
  constexpr std::size_t least_events = 10'000;
  const auto is_large = [](const SampleLikelihood& term) {
    return term.events().size() >= least_events;
  };
  if (std::ranges::none_of(parts_, is_large)) return nullptr;
  return std::make_unique<Expansion>(*this, point);
}

Matrix Likelihood::information(const Vector& point) {
  Matrix matrix = information_of_constraints(*free_);
  for (SampleLikelihood& term : parts_) {
    const Densities own = term.densities(point);
    add_outer_products(own, {0, own.events().size()}, 1, matrix);
  }
  return matrix;
}

Matrix Likelihood::gradient_variance(const Vector& point) {
  Matrix matrix = information_of_constraints(*free_);
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    const Densities own = parts_[i].densities(point);
    const FittedEvents& fitted = own.events();
    const Sample& sample = samples()[i];
    const bool has_mass_fit = sample.mass_fit && sample.mass_fit->data == sample.data;
    if (has_mass_fit) {
      matrix = to_rows(to_eigen(matrix) +
                       to_eigen(variance_with_mass_fit(*sample.mass_fit, own, point.size())));
    }
    const std::size_t floor = fitted.size() - fitted.floor_size;
    // A floor of all accepted events fluctuates with them, and not with the data.
    const std::size_t end = fitted.has_whole_floor ? floor : fitted.size();
    // A total that is tied to another does not fluctuate against it.
    for (const auto& [some, is_tied] : {std::pair(Stretch{0, fitted.data_size}, fitted.is_tied),
                                        std::pair(Stretch{fitted.data_size, floor}, fitted.is_tied),
                                        std::pair(Stretch{floor, end}, true)}) {
      if (has_mass_fit && some.begin == 0) continue;
      add_outer_products(own, is_tied ? about_their_mean(own, some, point.size()) : some, 2,
                         matrix);
    }
  }
  return matrix;
}

Model Likelihood::model_at(std::size_t sample, const Vector& point) const {
  Model model = samples().at(sample).model;
  model.parameters.set_values(free_->bindings[sample].values_at(point));
  model.given_fractions.clear();
  return model;
}

bool Likelihood::is_weighted() const {
  return std::ranges::any_of(
      parts_, [](const SampleLikelihood& term) { return term.events().is_weighted; });
}

std::vector<std::string> Likelihood::warnings() const {
  std::vector<std::string> all = free_->warnings;
  for (const SampleLikelihood& term : parts_)
    all.insert(all.end(), term.events().warnings.begin(), term.events().warnings.end());
  return all;
}

}  // namespace recharm
