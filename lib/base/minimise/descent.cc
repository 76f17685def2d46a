#include "lib/base/minimise/descent.h"

#include <algorithm>
#include <cmath>
#include <exception>
#include <utility>

#include <ceres/cost_function.h>
#include <ceres/iteration_callback.h>
#include <ceres/problem.h>
#include <ceres/solver.h>

#include "lib/base/minimise/ceres_log.h"

namespace recharm::fitting {
namespace {

// The residuals as Ceres sees them: a function of each parameter over its unit. As a callback it
// stops the solver once the model has thrown, since Ceres is not written to be unwound.
class ScaledCost final : public ceres::CostFunction, public ceres::IterationCallback {
 public:
  ScaledCost(const Residuals& residuals, Vector units)
      : residuals_(residuals), units_(std::move(units)) {
    set_num_residuals(static_cast<int>(residuals.size()));
    mutable_parameter_block_sizes()->push_back(static_cast<int>(units_.size()));
  }

  Vector to_scaled(Vector point) const {
    for (std::size_t j = 0; j < units_.size(); ++j) point[j] /= units_[j];
    return point;
  }

  Vector from_scaled(const double* scaled) const {
    Vector point = units_;
    for (std::size_t j = 0; j < units_.size(); ++j) point[j] *= scaled[j];
    return point;
  }

  bool Evaluate(const double* const* blocks, double* values, double** jacobians) const override {
    if (exception_) return false;
    try {
      const Vector point = from_scaled(blocks[0]);
      const Vector residuals = residuals_.at(point);
      if (!std::isfinite(norm(residuals))) return false;
      std::ranges::copy(residuals, values);
      if (jacobians != nullptr && jacobians[0] != nullptr) fill_jacobian(point, jacobians[0]);
      return true;
    } catch (...) {
      exception_ = std::current_exception();
      return false;
    }
  }

  ceres::CallbackReturnType operator()(const ceres::IterationSummary& /*summary*/) override {
    return exception_ ? ceres::SOLVER_ABORT : ceres::SOLVER_CONTINUE;
  }

  void rethrow_from_model() const {
    if (exception_) std::rethrow_exception(exception_);
  }

 private:
  void fill_jacobian(const Vector& point, double* row_major) const {
    const std::vector<Derivative> columns = residuals_.derivatives(point);
    for (std::size_t i = 0; i < residuals_.size(); ++i) {
      for (std::size_t j = 0; j < units_.size(); ++j) {
        row_major[i * units_.size() + j] = columns[j].slope[i] * units_[j];
      }
    }
  }

  const Residuals& residuals_;
  Vector units_;
  mutable std::exception_ptr exception_;
};

// Each parameter's start, or else the change in it that moves the residuals by `reach`.
Vector units_of(const Residuals& residuals, const Vector& start, Damping damping, double reach) {
  const std::vector<Derivative> jacobian = residuals.derivatives(start);
  Vector units(start.size());
  for (std::size_t j = 0; j < start.size(); ++j) {
    const double by_effect = reach / norm(jacobian[j].slope);
    const bool use_start = damping == Damping::by_start ? start[j] != 0 : !std::isnormal(by_effect);
    const double unit = use_start ? start[j] : by_effect;
    // A power of two, so that scaling rounds nothing.
    units[j] = std::isnormal(unit) ? std::ldexp(1.0, std::ilogb(unit)) : 1;
  }
  return units;
}

ceres::Solver::Options solver_options(Damping damping, double chi2, int max_iterations) {
  ceres::Solver::Options options;
  options.linear_solver_type = ceres::DENSE_QR;
  options.logging_type = ceres::SILENT;
  options.max_num_iterations = max_iterations;

  // None of these rules measures the distance to the minimum, so they stop only at rounding.
  options.function_tolerance = 1e-15;
  options.gradient_tolerance = 0;
  options.parameter_tolerance = 0;
  // A step is also "invalid" when its gain is lost in rounding; the trust region then shrinks.
  options.max_num_consecutive_invalid_steps = 100;

  // The units already do this job, and Ceres's version depends on the size of the errors.
  options.jacobi_scaling = false;
  options.max_trust_region_radius = 1e100;
  if (damping == Damping::by_start) {
    options.min_lm_diagonal = options.max_lm_diagonal = chi2;
    options.initial_trust_region_radius = 1;
  } else {
    options.min_lm_diagonal = 1e-6 * chi2;
    options.max_lm_diagonal = 1e300;
  }
  return options;
}

}  // namespace

Descent descend(const Residuals& residuals, const Vector& start, Damping damping,
                int max_iterations) {
  silence_glog();
  const double chi2 = residuals.chi2(start);
  if (!std::isnormal(chi2)) return {start, true};

  ScaledCost cost(residuals, units_of(residuals, start, damping, std::sqrt(chi2)));
  Vector scaled = cost.to_scaled(start);

  ceres::Problem::Options ownership;
  ownership.cost_function_ownership = ceres::DO_NOT_TAKE_OWNERSHIP;
  ceres::Problem problem(ownership);
  problem.AddResidualBlock(&cost, nullptr, scaled.data());

  ceres::Solver::Options options = solver_options(damping, chi2, max_iterations);
  options.callbacks.push_back(&cost);
  ceres::Solver::Summary summary;
  ceres::Solve(options, &problem, &summary);
  cost.rethrow_from_model();

  // Not IsSolutionUsable(), which is also true when the iterations have run out.
  return {cost.from_scaled(scaled.data()), summary.termination_type == ceres::CONVERGENCE};
}

}  // namespace recharm::fitting
