#include "lib/base/minimise/line_search.h"

#include <algorithm>
#include <exception>
#include <utility>

#include <ceres/gradient_problem.h>
#include <ceres/gradient_problem_solver.h>

#include "lib/base/minimise/ceres_log.h"

namespace recharm::fitting {
namespace {

struct Search {
  Objective* objective;
  const std::vector<Unknown>* unknowns;
  const Position* start;
  const Matrix* steps;
  Position lowest;
  std::exception_ptr exception;  // Ceres is not written to be unwound.
};

// The objective as Ceres sees it: 0 at the start, and constant beyond a bound.
class AlongSteps final : public ceres::FirstOrderFunction {
 public:
  explicit AlongSteps(Search& search) : search_(&search) {}

  int NumParameters() const override { return static_cast<int>(search_->steps->size()); }

  bool Evaluate(const double* lengths, double* cost, double* gradient) const override {
    if (search_->exception) return false;
    try {
      const Matrix& steps = *search_->steps;
      Vector point = search_->start->point;
      for (std::size_t k = 0; k < steps.size(); ++k) {
        point = add(std::move(point), lengths[k], steps[k]);
      }
      Position here = point == search_->start->point
                          ? *search_->start
                          : position_at(*search_->objective, *search_->unknowns, point);
      if (!here.is_finite()) return false;
      if (here.value < search_->lowest.value) search_->lowest = here;
      for (std::size_t i = 0; i < point.size(); ++i) {
        if (point[i] != here.point[i]) here.gradient[i] = 0;
      }
      *cost = here.value - search_->start->value;
      if (gradient != nullptr) std::ranges::copy(product(steps, here.gradient), gradient);
      return true;
    } catch (...) {
      search_->exception = std::current_exception();
      return false;
    }
  }

 private:
  Search* search_;
};

}  // namespace

Position position_at(Objective& objective, const std::vector<Unknown>& unknowns, Vector point) {
  for (std::size_t i = 0; i < point.size(); ++i) {
    point[i] = std::clamp(point[i], unknowns[i].bounds.low, unknowns[i].bounds.high);
  }
  Vector gradient(point.size());
  const double value = objective.value(point, gradient);
  return {std::move(point), value, std::move(gradient)};
}

Position slide(Objective& objective, const std::vector<Unknown>& unknowns, const Position& start,
               const Matrix& steps, double tolerance) {
  silence_glog();
  Search search{&objective, &unknowns, &start, &steps, start};
  const ceres::GradientProblem problem(new AlongSteps(search));

  ceres::GradientProblemSolver::Options options;
  options.logging_type = ceres::SILENT;
  options.line_search_direction_type = ceres::BFGS;
  // Far from the minimum the units go stale, and the caller renews them.
  options.max_num_iterations = 20 + static_cast<int>(steps.size());
  options.gradient_tolerance = tolerance;
  // These are relative to a cost whose zero means nothing.
  options.function_tolerance = 0;
  options.parameter_tolerance = 0;

  Vector lengths(steps.size());
  ceres::GradientProblemSolver::Summary summary;
  ceres::Solve(options, problem, lengths.data(), &summary);
  if (search.exception) std::rethrow_exception(search.exception);
  return std::move(search.lowest);
}

}  // namespace recharm::fitting
