#include "lib/papers/closure.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <future>
#include <map>
#include <mutex>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/studies/experiment.h"
#include "lib/amplitudes/studies/systematics.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/minimise/algebra.h"

namespace recharm {
namespace {

// By quantity: an error, or a shift with its scatter.
using Results = std::map<std::string, Estimate>;

std::string key_of(const Closure::Samples& samples) {
  std::ostringstream key;
  for (const auto& [file, events, purity, vetoes] : samples) {
    write_model_file(key, file);
    key << fmt::format("{} {}\n", events, purity);
    for (const Cut& veto : vetoes)
      key << fmt::format("{} {} {}\n", veto.variable, veto.range.low, veto.range.high);
  }
  return key.str();
}

void require_no_problem(const Minimum& minimum) {
  if (!minimum.problems.empty()) throw NumericalError(minimum.problems.front().message);
}

// To first order, a fit moves each quantity by the sum over events of these numbers times their scores.
Matrix responses_of(Refit& fit) {
  return transformed(fit.quantities.at(fit.minimum.point), [&](const Sloped& quantity) {
    return to_vector(to_eigen(fit.minimum.covariance) * as_eigen(quantity.gradient));
  });
}

// For each row, the square of its scalar product with the inputs.
Program squares_of_images(const MatrixXd& rows) {
  std::vector<Real> squares;
  for (const auto& row : rows.rowwise()) {
    Real sum;
    for (Eigen::Index k = 0; k < row.size(); ++k) sum += row[k] * Real::input(k);
    squares.push_back(square(sum));
  }
  return Program(squares);
}

// The variance between samples of the difference of two fits to the same one.
Vector variances_of_shifts(Refit& nominal, Refit& varied) {
  const MatrixXd before = to_eigen(responses_of(nominal));
  const MatrixXd after = to_eigen(responses_of(varied));
  MatrixXd both(before.rows(), before.cols() + after.cols());
  both << -before, after;
  const Program effects = squares_of_images(both);
  Vector variances(both.rows());
  for (std::size_t sample = 0; sample < nominal.likelihood.samples().size(); ++sample) {
    const Densities densities = nominal.likelihood.part(sample).densities(nominal.minimum.point);
    const Scores new_scores =
        varied.likelihood.part(sample).densities(varied.minimum.point).scores();
    const std::vector<double>& weights = densities.events().weights;
    const auto add = [&](std::size_t first, const Columns& old_scores, std::span<double> sums) {
      const Columns others = new_scores(first, old_scores.size());
      std::vector<std::span<const double>> columns(others.width());
      for (std::size_t k = 0; k < others.width(); ++k) columns[k] = others[k];
      Columns squares = Columns::unfilled(effects.width(), others.size());
      effects.run({old_scores, std::move(columns)}, 0, squares);
      add_products({&weights[first], 0, 1, squares.size()}, squares.view(), sums);
    };
    as_eigen(variances) +=
        as_eigen(densities.scores().sum(0, weights.size(), variances.size(), add));
  }
  return variances;
}

std::vector<Source> sources_of(const Closure::Samples& samples) {
  std::vector<Source> sources;
  for (const ClosureSample& given : samples) {
    ModelFile file = with_magnitudes(given.file);
    Sample sample{.model = build_model(file), .purity = given.purity, .vetoes = given.vetoes};
    sources.push_back({std::move(file), std::move(sample)});
  }
  return sources;
}

// Computes each value once, on the thread that asks first. It keeps the last `most` of them.
template <typename Value>
class Computed {
 public:
  explicit Computed(std::size_t most) : most_(most) {}

  std::shared_future<Value> at(const std::string& key, const std::function<Value()>& compute) {
    std::unique_lock lock(mutex_);
    if (const auto found = kept_.find(key); found != kept_.end()) return found->second;
    std::packaged_task<Value()> task(compute);
    const std::shared_future<Value> value = kept_[key] = task.get_future();
    order_.push_back(key);
    if (order_.size() > most_) {
      kept_.erase(order_.front());
      order_.pop_front();
    }
    lock.unlock();
    task();
    try {
      value.get();
    } catch (...) {
      lock.lock();
      kept_.erase(key);  // It may have been interrupted.
    }
    return value;
  }

 private:
  std::size_t most_;
  std::mutex mutex_;
  std::map<std::string, std::shared_future<Value>> kept_;
  std::deque<std::string> order_;
};

struct Nominal {
  std::vector<Source> sources;
  Likelihood likelihood;
  Minimum minimum;
};

Nominal fit_to_expectation(const Closure::Samples& samples, std::uint64_t points) {
  std::vector<Source> sources = sources_of(samples);
  std::vector<Experiment> experiments(samples.size());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    experiments[i] = {sources[i].sample,
                      static_cast<std::uint64_t>(std::llround(samples[i].events))};
  }
  Likelihood likelihood = expected_likelihood(experiments, {points});
  Minimum minimum = minimise(likelihood, likelihood.unknowns(), Errors::rough);
  require_no_problem(minimum);
  for (std::size_t i = 0; i < sources.size(); ++i) sources[i].sample = likelihood.samples()[i];
  return {std::move(sources), std::move(likelihood), std::move(minimum)};
}

// The results of a paper start from one fit. All closures share the last few, while any exists.
std::shared_ptr<Computed<Nominal>> nominal_fits() {
  static std::mutex mutex;
  static std::weak_ptr<Computed<Nominal>> common;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<Computed<Nominal>> fits = common.lock();
  if (!fits) common = fits = std::make_shared<Computed<Nominal>>(2);
  return fits;
}

Estimate found_in(const Results& results, const std::string& quantity) {
  if (const auto found = results.find(quantity); found != results.end()) return found->second;
  throw InputError(
      unknown("quantity", quantity, transformed(results, &Results::value_type::first)));
}

}  // namespace

struct Closure::Store {
  std::shared_ptr<Computed<Nominal>> fits = nominal_fits();
  Computed<Results> results{SIZE_MAX};

  std::pair<std::vector<Source>, Refit> nominal(const Samples& samples, std::uint64_t points,
                                                const ExtraShares& extra) const {
    auto [sources, likelihood, minimum] =
        fits->at(fmt::format("{}{}", key_of(samples), points),
                 [&] { return fit_to_expectation(samples, points); })
            .get();
    Quantities quantities(likelihood, IntegrationOptions{points}, extra);
    return {std::move(sources),
            Refit{std::move(likelihood), std::move(minimum), std::move(quantities)}};
  }
};

Closure::Closure(std::uint64_t points, ExtraShares extra)
    : points_(points), extra_(std::move(extra)), store_(std::make_shared<Store>()) {}

double Closure::error(const Samples& samples, const std::string& quantity) const {
  const auto errors = [&] {
    Refit nominal = store_->nominal(samples, points_, extra_).second;
    Results results;
    for (const Fitted& one : nominal.quantities.of(nominal.minimum))
      results[one.name] = {one.error.value_or(NAN)};
    return results;
  };
  return found_in(store_->results.at(key_of(samples), errors).get(), quantity).value;
}

Quantity Closure::shift(const Samples& samples, const std::string& quantity,
                        const std::string& constant, const std::vector<double>& values) const {
  const auto shifts = [&] {
    auto [sources, nominal] = store_->nominal(samples, points_, extra_);
    const std::vector<Fitted> before = nominal.quantities.of(nominal.minimum);
    Results results;
    for (const double value : values) {
      const Change change =
          changed_number(constant, [=](double, std::string_view) { return value; });
      Refit varied = refit(sources, change, nominal, Errors::rough);
      require_no_problem(varied.minimum);
      const std::vector<Fitted> after = varied.quantities.of(varied.minimum);
      const Vector variances = variances_of_shifts(nominal, varied);
      for (std::size_t i = 0; i < before.size(); ++i) {
        Estimate& largest = results[before[i].name];
        largest.value =
            std::max(largest.value,
                     std::abs(nominal.quantities.difference(i, after[i].value, before[i].value)));
        largest.error = std::max(largest.error, std::sqrt(variances[i]));
      }
    }
    return results;
  };
  const std::string key = fmt::format("{}{} {}", key_of(samples), constant, fmt::join(values, " "));
  const auto [size, scatter] = found_in(store_->results.at(key, shifts).get(), quantity);
  return Quantity(size).with_error(quantity, "scatter", {scatter, scatter});
}

}  // namespace recharm
