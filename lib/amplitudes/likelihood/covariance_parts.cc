#include "lib/amplitudes/likelihood/covariance_parts.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "lib/amplitudes/likelihood/sample_response.h"
#include "lib/base/minimise/symmetric.h"

namespace recharm {
namespace {

// Two samples on the same accepted events share their fluctuation.
bool are_same_events(const AcceptedEvents& one, const AcceptedEvents& other) {
  return one.batch_count() == other.batch_count() && one.are_points() == other.are_points() &&
         std::ranges::equal(one.batch_with_vetoed(0).momenta[0],
                            other.batch_with_vetoed(0).momenta[0]);
}

using Responses = std::vector<const SampleResponse*>;

// The variance that one set of accepted events gives the gradient of the samples that use it.
Matrix variance_from(const Responses& users, std::size_t unknowns) {
  // Beyond these the error is a small part of the whole, and a part of the events tells its size.
  std::size_t enough = 1U << 16U;
  for (const SampleResponse* user : users) enough = std::max(enough, 16 * user->data_size());
  std::vector<AcceptedEvents> parts;
  for (const SampleResponse* user : users) parts.push_back(user->accepted().part(enough));

  // The effects stand side by side, since each is yet to be divided by its own sum of weights.
  const std::size_t width = users.size() * unknowns;
  const bool are_points = parts[0].are_points();
  const std::size_t weights_at = are_points ? width : width * width;
  const auto add = [&](std::size_t batch, std::span<double> sums) {
    std::vector<Events> events(users.size());
    std::ranges::transform(parts, events.begin(),
                           [&](const AcceptedEvents& one) { return one.batch_with_vetoed(batch); });
    Columns effects(width, std::ranges::max_element(events, {}, &Events::size)->size());
    for (std::size_t i = 0; i < users.size(); ++i) {
      sums[weights_at + i] += std::reduce(events[i].weights.begin(), events[i].weights.end());
      users[i]->fill_effects(std::move(events[i]), effects, i * unknowns);
    }
    if (!are_points) return add_products(effects.view(), sums.first(weights_at));
    for (std::size_t j = 0; j < width; ++j)
      sums[j] += std::reduce(effects[j].begin(), effects[j].end());
  };
  const Matrix sets = parts[0].sums_by_set(weights_at + users.size(), add);
  Vector total(sets[0].size());
  for (const Vector& set : sets) total = fitting::add(std::move(total), 1, set);

  const auto count = static_cast<double>(sets.size());
  Matrix spread = fitting::zeros(width);
  for (std::size_t j = 0; j < width; ++j) {
    for (std::size_t k = 0; k < width; ++k) {
      if (!are_points) {
        spread[j][k] = total[std::max(j, k) * width + std::min(j, k)];
        continue;
      }
      for (const Vector& set : sets)
        spread[j][k] += (set[j] - total[j] / count) * (set[k] - total[k] / count);
      spread[j][k] *= count / (count - 1);
    }
  }
  Matrix joining(unknowns, Vector(width));
  for (std::size_t j = 0; j < width; ++j) {
    const double weight = total[weights_at + j / unknowns];
    if (weight > 0) joining[j % unknowns][j] = 1 / (weight * std::sqrt(parts[0].whole_over_part()));
  }
  return fitting::transformed(spread, joining);
}

Matrix sum_of_matrices(Matrix one, const Matrix& other) {
  for (std::size_t i = 0; i < one.size(); ++i)
    one[i] = fitting::add(std::move(one[i]), 1, other[i]);
  return one;
}

}  // namespace

Matrix CovarianceParts::without_purity() const { return sum_of_matrices(data, monte_carlo); }
Matrix CovarianceParts::whole() const { return sum_of_matrices(without_purity(), purity); }

CovarianceParts covariance_parts(Likelihood& likelihood, const Minimum& minimum) {
  const std::size_t size = minimum.point.size();
  const Matrix& inverse = minimum.covariance;
  CovarianceParts parts{inverse, fitting::zeros(size), fitting::zeros(size),
                        Matrix(likelihood.samples().size(), Vector(size))};
  if (size == 0) return parts;
  if (likelihood.is_weighted())
    parts.data = fitting::transformed(likelihood.gradient_variance(minimum.point), inverse);

  std::vector<SampleResponse> responses;
  responses.reserve(likelihood.samples().size());
  std::vector<Responses> users_by_events;
  std::map<std::pair<double, double>, Vector> shifts_by_purity;
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    const Sample& sample = likelihood.samples()[i];
    if (sample.is_expectation && sample.purity_error == 0) continue;
    const SampleResponse& own = responses.emplace_back(likelihood.part(i), minimum.point);
    if (sample.purity_error > 0) {
      parts.purity_shifts[i] =
          fitting::add(Vector(size), -sample.purity_error,
                       fitting::product(inverse, own.to_purity(sample.purity)));
      Vector& shift = shifts_by_purity[{sample.purity, sample.purity_error}];
      shift =
          shift.empty() ? parts.purity_shifts[i] : fitting::add(shift, 1, parts.purity_shifts[i]);
    }
    if (sample.is_expectation) continue;
    const auto known = std::ranges::find_if(users_by_events, [&](const Responses& users) {
      return are_same_events(users[0]->accepted(), own.accepted());
    });
    (known == users_by_events.end() ? users_by_events.emplace_back() : *known).push_back(&own);
  }
  for (const Responses& users : users_by_events) {
    parts.monte_carlo = sum_of_matrices(std::move(parts.monte_carlo),
                                        fitting::transformed(variance_from(users, size), inverse));
  }
  for (const auto& [measurement, shift] : shifts_by_purity) {
    for (std::size_t j = 0; j < size; ++j)
      parts.purity[j] = fitting::add(std::move(parts.purity[j]), shift[j], shift);
  }
  return parts;
}

}  // namespace recharm
