#include "lib/base/minimise/measurements.h"

#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/minimise/symmetric.h"

namespace recharm {
namespace {

// On the correlation coefficient: room for the rounding of a matrix that was computed.
constexpr double largest_asymmetry = 1e-10;

Vector errors_of(const Matrix& covariance, std::size_t size) {
  if (covariance.size() != size) {
    throw InputError(
        fmt::format("the covariance has {} rows for {} data points", covariance.size(), size));
  }
  Vector errors(size);
  for (std::size_t i = 0; i < size; ++i) {
    if (covariance[i].size() != size) {
      throw InputError(fmt::format("row {} of the covariance has {} elements for {} data points",
                                   i + 1, covariance[i].size(), size));
    }
    const double variance = covariance[i][i];
    if (!std::isfinite(variance) || variance <= 0) {
      throw InputError(fmt::format(
          "the variance of data point {} is {}; it must be positive and finite", i + 1, variance));
    }
    errors[i] = std::sqrt(variance);
  }
  return errors;
}

Matrix correlations_in(const Matrix& covariance, const Vector& errors) {
  Matrix correlations = covariance;
  for (std::size_t i = 0; i < errors.size(); ++i) {
    for (std::size_t j = 0; j < errors.size(); ++j) {
      if (!std::isfinite(covariance[i][j])) {
        throw InputError(fmt::format("element ({}, {}) of the covariance is {}", i + 1, j + 1,
                                     covariance[i][j]));
      }
      correlations[i][j] /= errors[i] * errors[j];
      if (j < i && std::abs(correlations[i][j] - correlations[j][i]) > largest_asymmetry) {
        throw InputError(fmt::format(
            "the covariance is not symmetric: element ({0}, {1}) is {2}, but ({1}, {0}) is {3}",
            j + 1, i + 1, covariance[j][i], covariance[i][j]));
      }
    }
  }
  return correlations;
}

}  // namespace

Measurements::Measurements(Vector values, Vector errors)
    : values_(std::move(values)), errors_(std::move(errors)), amplification_(values_.size(), 1.0) {
  if (values_.empty()) throw InputError("a fit needs at least one data point");
  if (errors_.size() != values_.size()) {
    throw InputError(
        fmt::format("there are {} errors for {} data points", errors_.size(), values_.size()));
  }
  for (std::size_t i = 0; i < values_.size(); ++i) {
    if (!std::isfinite(values_[i])) {
      throw InputError(fmt::format("data point {} is {}", i + 1, values_[i]));
    }
    if (!std::isfinite(errors_[i]) || errors_[i] <= 0) {
      throw InputError(fmt::format(
          "the error of data point {} is {}; it must be positive and finite", i + 1, errors_[i]));
    }
  }
}

Measurements Measurements::with_errors(Vector values, Vector errors) {
  return {std::move(values), std::move(errors)};
}

Measurements Measurements::with_covariance(Vector values, const Matrix& covariance) {
  const Vector errors = errors_of(covariance, values.size());
  Measurements data(std::move(values), errors);

  // Factorising the correlations makes the test of definiteness independent of units.
  data.whitening_ = fitting::whitening_matrix(correlations_in(covariance, errors));
  if (data.whitening_.size() < errors.size()) {
    throw InputError(
        fmt::format("the covariance is not positive definite: data point {} is correlated by "
                    "100 % or more with those before it",
                    data.whitening_.size() + 1));
  }
  for (std::size_t j = 0; j < errors.size(); ++j) {
    double squares = 0;
    for (const Vector& row : data.whitening_) squares += row[j] * row[j];
    data.amplification_[j] = std::sqrt(squares);
  }
  return data;
}

Vector Measurements::whiten(Vector differences) const {
  for (std::size_t i = 0; i < errors_.size(); ++i) differences[i] /= errors_[i];
  if (whitening_.empty()) return differences;
  return fitting::product(whitening_, differences);
}

double Measurements::whitened_noise(const Vector& sizes) const {
  Vector noise = sizes;
  for (std::size_t i = 0; i < errors_.size(); ++i) noise[i] *= amplification_[i] / errors_[i];
  return fitting::norm(noise);
}

}  // namespace recharm
