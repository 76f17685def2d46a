#include "lib/base/minimise/descent.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include <ceres/cost_function.h>
#include <ceres/gradient_problem.h>
#include <ceres/gradient_problem_solver.h>
#include <ceres/problem.h>
#include <ceres/solver.h>
#include <glog/logging.h>

#include "lib/base/numerics/shield.h"

namespace recharm::fitting {
namespace {

// Ceres writes warnings through glog whatever its own logging option says.
void silence_glog() {
  static std::once_flag once;
  std::call_once(once, [] { FLAGS_minloglevel = google::GLOG_FATAL; });
}

// Ceres takes a function as a class. It is false where it has no finite value.
template <typename Evaluation>
class WithGradient final : public ceres::FirstOrderFunction {
 public:
  WithGradient(Eigen::Index size, Evaluation evaluation, Shield& shield)
      : size_(static_cast<int>(size)), evaluation_(evaluation), shield_(&shield) {}

  int NumParameters() const override { return size_; }
  bool Evaluate(const double* point, double* cost, double* gradient) const override {
    return (*shield_)([&] { return evaluation_(point, *cost, gradient); });
  }

 private:
  int size_;
  Evaluation evaluation_;
  Shield* shield_;
};

// The residuals as Ceres sees them: a function of each parameter over its unit.
class ScaledCost final : public ceres::CostFunction {
 public:
  ScaledCost(const Residuals& residuals, const VectorXd& units, Shield& shield)
      : residuals_(&residuals), units_(&units), shield_(&shield) {
    set_num_residuals(static_cast<int>(residuals.size()));
    mutable_parameter_block_sizes()->push_back(static_cast<int>(units.size()));
  }

  bool Evaluate(const double* const* blocks, double* values, double** jacobians) const override {
    return (*shield_)([&] {
      const VectorXd point = units_->cwiseProduct(VectorXd::Map(blocks[0], units_->size()));
      const VectorXd residuals = residuals_->at(point);
      if (!std::isfinite(residuals.norm())) return false;
      std::ranges::copy(residuals, values);
      if (jacobians == nullptr || jacobians[0] == nullptr) return true;
      MatrixXd slopes = residuals_->jacobian(point).slopes;
      for (Eigen::Index j = 0; j < point.size(); ++j) {
        // Ceres only cuts a step short at a bound. With no slope there, the step suits the others.
        const bool held =
            is_held(residuals_->unknowns()[j], point[j], slopes.col(j).dot(residuals));
        slopes.col(j) *= held ? 0 : (*units_)[j];
      }
      MatrixXd::Map(jacobians[0], slopes.cols(), slopes.rows()) = slopes.transpose();
      return true;
    });
  }

 private:
  const Residuals* residuals_;
  const VectorXd* units_;
  Shield* shield_;
};

// Each parameter's start, or else the change in it that moves the residuals by `reach`.
VectorXd units_of(const Residuals& residuals, const VectorXd& start, Damping damping,
                  double reach) {
  const MatrixXd slopes = residuals.jacobian(start).slopes;
  VectorXd units(start.size());
  for (Eigen::Index j = 0; j < start.size(); ++j) {
    const double by_effect = reach / slopes.col(j).norm();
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
  // With bounds Ceres would add a line search, which takes a Jacobian at each trial.
  options.max_num_line_search_step_size_iterations = 0;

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

Position slide(Objective& objective, const Unknowns& unknowns, const Position& start,
               const MatrixXd& steps, double tolerance) {
  silence_glog();
  Position lowest = start;
  // It is 0 at the start, and constant beyond a bound.
  const auto along_steps = [&](const double* lengths, double& cost, double* gradient) {
    const VectorXd point = as_eigen(start.point) + steps * VectorXd::Map(lengths, steps.cols());
    Position here =
        point == as_eigen(start.point) ? start : position_at(objective, unknowns, point);
    if (!here.is_finite()) return false;
    if (here.value < lowest.value) lowest = here;
    for (Eigen::Index i = 0; i < point.size(); ++i) {
      if (point[i] != here.point[i]) here.gradient[i] = 0;
    }
    cost = here.value - start.value;
    if (gradient != nullptr)
      VectorXd::Map(gradient, steps.cols()) = steps.transpose() * as_eigen(here.gradient);
    return true;
  };
  Shield shield;
  const ceres::GradientProblem problem(new WithGradient(steps.cols(), along_steps, shield));

  ceres::GradientProblemSolver::Options options;
  options.logging_type = ceres::SILENT;
  options.line_search_direction_type = ceres::BFGS;
  // Far from the minimum the units go stale, and the caller renews them.
  options.max_num_iterations = 20 + static_cast<int>(steps.cols());
  options.gradient_tolerance = tolerance;
  // These are relative to a cost whose zero means nothing.
  options.function_tolerance = 0;
  options.parameter_tolerance = 0;

  Vector lengths(steps.cols());
  ceres::GradientProblemSolver::Summary summary;
  ceres::Solve(options, problem, lengths.data(), &summary);
  shield.rethrow();
  return lowest;
}

bool settle(const Residuals& residuals, VectorXd& point, Damping damping, int max_iterations) {
  silence_glog();
  const double chi2 = residuals.chi2(point);
  if (!std::isnormal(chi2)) return true;

  const VectorXd units = units_of(residuals, point, damping, std::sqrt(chi2));
  Shield shield;
  ceres::Problem problem;
  problem.AddResidualBlock(new ScaledCost(residuals, units, shield), nullptr, point.data());
  for (int j = 0; j < point.size(); ++j) {
    point[j] /= units[j];
    // Ceres refuses bounds that meet; is_held() keeps such a parameter in place.
    const auto [low, high] = residuals.unknowns()[j].bounds;
    if (low == high) continue;
    problem.SetParameterLowerBound(point.data(), j, low / units[j]);
    problem.SetParameterUpperBound(point.data(), j, high / units[j]);
  }

  ceres::Solver::Summary summary;
  ceres::Solve(solver_options(damping, chi2, max_iterations), &problem, &summary);
  shield.rethrow();
  point.array() *= units.array();
  // Not IsSolutionUsable(), which is also true when the iterations have run out.
  return summary.termination_type == ceres::CONVERGENCE;
}

}  // namespace recharm::fitting
