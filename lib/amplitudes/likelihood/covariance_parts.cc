#include "lib/amplitudes/likelihood/covariance_parts.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <numeric>
#include <utility>

#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/base/io/transformed.h"
#include "lib/base/minimise/algebra.h"

namespace recharm {
namespace {

// Rounding must not leave a covariance unsymmetric.
Matrix symmetric_rows(const MatrixXd& matrix) {
  return to_rows(matrix.selfadjointView<Eigen::Lower>());
}

// How the gradient of one sample's likelihood answers to its accepted events and to its purity.
//
// The gradient is g = -sum_i w_i f_i (d ln I_i - d ln <I>), where f is the signal's share of the
// density at an event. The accepted events enter through d ln <I>, and like the purity through f.
class SampleResponse {
 public:
  // `term` must outlive it.
  SampleResponse(SampleLikelihood& term, Vector point);

  const AcceptedEvents& accepted() const { return *term_->accepted(); }
  std::size_t data_size() const { return term_->events().data_size; }

  // dg/dP, for a purity below 1.
  Vector to_purity(double purity) const;

  // What each of some accepted events adds to g, times the sum of the weights of all. They add up
  // to zero. It fills a column for each unknown, from `first_column` on.
  void fill_effects(Events batch, Columns& effects, std::size_t first_column) const;

 private:
  const SampleLikelihood* term_;
  Vector point_;
  Sloped mean_rate_;
  Densities densities_;
  // Sums over the fitted events, with their scaled weights.
  double signal_ = 0;        // Of f.
  double floor_weight_ = 0;  // Of 1, over the floor.
  Vector not_signal_;        // Of the score times 1 - f.
  Vector background_;        // Of the score times the background's share, without the floor.
  Vector subtracted_;        // Of the score, over what is subtracted.
  Vector floor_;             // Of the score, over the floor.
};

SampleResponse::SampleResponse(SampleLikelihood& term, Vector point)
    : term_(&term),
      point_(std::move(point)),
      mean_rate_(term.mean_rate().at(point_)),
      densities_(term.densities(point_)) {
  const FittedEvents& fitted = densities_.events();
  const std::size_t size = point_.size();
  const std::size_t floor_begins = fitted.size() - fitted.floor_size;
  const bool is_pure = fitted.purity == 1 && fitted.data_size == fitted.size();
  if (is_pure) {
    signal_ = fitted.scale * fitted.total_weight();
    not_signal_ = background_ = subtracted_ = floor_ = Vector(size);
    return;
  }
  const Vector density = densities_.values();
  const auto add = [&](std::size_t first, const Columns& scores, std::span<double> own) {
    for (std::size_t row = first; row < first + scores.size(); ++row) {
      const double weight = fitted.scale * fitted.weights[row];
      const double other = fitted.background[row] / density[row];
      const bool is_floor = row >= floor_begins;
      own[4 * size] += weight * (1 - other);
      own[4 * size + 1] += is_floor ? weight : 0;
      for (std::size_t j = 0; j < size; ++j) {
        const double score = weight * scores[j][row - first];
        own[j] += score * other;
        own[size + j] += score * (other - fitted.floor / density[row]);
        if (row >= fitted.data_size) own[(is_floor ? 3 : 2) * size + j] += score;
      }
    }
  };
  const Vector sums = densities_.scores().sum(0, fitted.size(), 4 * size + 2, add);
  const double* next = sums.data();
  for (Vector* sum : {&not_signal_, &background_, &subtracted_, &floor_}) {
    sum->assign(next, next + size);
    next += size;
  }
  signal_ = next[0];
  floor_weight_ = next[1];
}

// A subtraction moves the floor's share of the total weight, which gives the same first term.
Vector SampleResponse::to_purity(double purity) const {
  return to_vector((as_eigen(subtracted_) - as_eigen(background_)) / (1 - purity) -
                   as_eigen(not_signal_) / purity);
}

void SampleResponse::fill_effects(Events batch, Columns& effects, std::size_t first_column) const {
  if (batch.size() == 0) return;
  const FittedEvents& fitted = densities_.events();
  const Vector backgrounds = accepted().background_densities(batch);
  // The density I/<I> + 1 has no zero, and its scores give the slope of I/<I>.
  const auto plain = std::make_shared<FittedEvents>();
  plain->background.assign(batch.size(), 1);
  plain->take(std::move(batch));
  const Densities own(std::make_shared<const EventPieces>(plain, term_->programs()), term_->waves(),
                      point_, mean_rate_);
  const Vector lifted = own.values();
  const Columns scores = own.scores()(0, lifted.size());

  const double background_share = 1 - fitted.floor - fitted.purity;
  Vector factors(lifted.size(), signal_);
  for (std::size_t row = 0; row < factors.size() && floor_weight_ > 0; ++row) {
    // The floor's events are these events, or are picked from them.
    factors[row] -=
        floor_weight_ * fitted.purity /
        (fitted.purity * (lifted[row] - 1) + background_share * backgrounds[row] + fitted.floor);
  }
  const Vector& weights = plain->weights;
  for (std::size_t j = 0; j < point_.size(); ++j) {
    const std::span<double> column = effects[first_column + j];
    const auto densities = as_eigen(lifted).array();
    Eigen::ArrayXd::Map(column.data(), densities.size()) =
        as_eigen(weights).array() *
        (as_eigen(factors).array() * Eigen::ArrayXd::Map(scores[j].data(), densities.size()) *
             densities +
         floor_[j] + not_signal_[j] * (densities - 2) -
         background_[j] * (as_eigen(backgrounds).array() - 1));
  }
  // The model need not be finite in a veto.
  for (std::size_t row = 0; row < weights.size(); ++row) {
    for (std::size_t j = 0; j < point_.size() && weights[row] == 0; ++j)
      effects[first_column + j][row] = 0;
  }
}

// Two samples on the same accepted events share their fluctuation.
bool are_same_events(const AcceptedEvents& one, const AcceptedEvents& other) {
  return one.batch_count() == other.batch_count() && one.are_points() == other.are_points() &&
         std::ranges::equal(one.batch_with_vetoed(0).momenta[0],
                            other.batch_with_vetoed(0).momenta[0]);
}

using Responses = std::vector<const SampleResponse*>;

// The variance that one set of accepted events gives the gradient of the samples that use it.
MatrixXd variance_from(const Responses& users, std::size_t unknowns) {
  // Beyond these the error is a small part of the whole, and a part of the events tells its size.
  std::size_t enough = 1U << 16U;
  for (const SampleResponse* user : users) enough = std::max(enough, 16 * user->data_size());
  enough = std::min<std::size_t>(enough, 1U << 20U);
  const auto parts = transformed(users, [&](auto user) { return user->accepted().part(enough); });

  // The effects stand side by side, since each is yet to be divided by its own sum of weights.
  const std::size_t width = users.size() * unknowns;
  const bool are_points = parts[0].are_points();
  const std::size_t weights_at = are_points ? width : width * width;
  const auto add = [&](std::size_t batch, std::span<double> sums) {
    auto events = transformed(parts, [&](const auto& one) { return one.batch_with_vetoed(batch); });
    Columns effects(width, std::ranges::max_element(events, {}, &Events::size)->size());
    for (std::size_t i = 0; i < users.size(); ++i) {
      sums[weights_at + i] += std::reduce(events[i].weights.begin(), events[i].weights.end());
      users[i]->fill_effects(std::move(events[i]), effects, i * unknowns);
    }
    if (!are_points) return add_products(effects.view(), sums.first(weights_at));
    for (std::size_t j = 0; j < width; ++j)
      sums[j] += std::reduce(effects[j].begin(), effects[j].end());
  };
  const MatrixXd sets = to_eigen(parts[0].sums_by_set(weights_at + users.size(), add));
  const auto size = static_cast<Eigen::Index>(unknowns);
  const VectorXd weights = sets.rightCols(std::ssize(users)).colwise().sum();
  MatrixXd joining = MatrixXd::Zero(size, weights.size() * size);
  for (Eigen::Index i = 0; i < weights.size(); ++i) {
    if (weights[i] > 0)
      joining.middleCols(i * size, size)
          .diagonal()
          .fill(1 / (weights[i] * std::sqrt(parts[0].whole_over_part())));
  }
  if (!are_points) {
    const auto products = MatrixXd::Map(sets.data(), joining.cols(), joining.cols());
    return joining * MatrixXd(products.selfadjointView<Eigen::Upper>()) * joining.transpose();
  }
  MatrixXd apart = sets.leftCols(joining.cols());
  apart = MatrixXd(apart.rowwise() - apart.colwise().mean()) * joining.transpose();
  const auto count = static_cast<double>(sets.rows());
  return apart.transpose() * apart * (count / (count - 1));
}

}  // namespace

Matrix CovarianceParts::without_purity() const {
  return symmetric_rows(to_eigen(data) + to_eigen(monte_carlo));
}
Matrix CovarianceParts::whole() const {
  return symmetric_rows(to_eigen(without_purity()) + to_eigen(purity));
}

CovarianceParts covariance_parts(Likelihood& likelihood, const Minimum& minimum) {
  const std::size_t size = minimum.point.size();
  CovarianceParts parts{
      minimum.covariance, {}, {}, Matrix(likelihood.samples().size(), Vector(size))};
  if (size == 0) return parts;
  const MatrixXd inverse = to_eigen(minimum.covariance);
  if (likelihood.is_weighted())
    parts.data =
        symmetric_rows(inverse * to_eigen(likelihood.gradient_variance(minimum.point)) * inverse);

  std::vector<SampleResponse> responses;
  responses.reserve(likelihood.samples().size());
  std::vector<Responses> users_by_events;
  std::map<std::pair<double, double>, Matrix> shifts_by_purity;
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    const Sample& sample = likelihood.samples()[i];
    if (sample.is_expectation && sample.purity_error == 0) continue;
    const SampleResponse& own = responses.emplace_back(likelihood.part(i), minimum.point);
    if (sample.purity_error > 0) {
      parts.purity_shifts[i] =
          to_vector(-sample.purity_error * (inverse * as_eigen(own.to_purity(sample.purity))));
      shifts_by_purity[{sample.purity, sample.purity_error}].push_back(parts.purity_shifts[i]);
    }
    if (sample.is_expectation) continue;
    const auto known = std::ranges::find_if(users_by_events, [&](const Responses& users) {
      return are_same_events(users[0]->accepted(), own.accepted());
    });
    (known == users_by_events.end() ? users_by_events.emplace_back() : *known).push_back(&own);
  }
  MatrixXd of_events = MatrixXd::Zero(inverse.rows(), inverse.cols());
  MatrixXd of_purity = of_events;
  for (const Responses& users : users_by_events) of_events += variance_from(users, size);
  for (const auto& [measurement, shifts] : shifts_by_purity) {
    const VectorXd shift = to_eigen(shifts).colwise().sum();
    of_purity += shift * shift.transpose();
  }
  parts.monte_carlo = symmetric_rows(inverse * of_events * inverse);
  parts.purity = symmetric_rows(of_purity);
  return parts;
}

}  // namespace recharm
