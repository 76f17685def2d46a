#include "lib/base/minimise/valley.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lib/base/io/error.h"

namespace recharm::fitting {
namespace {

constexpr int max_rounds = 40;
// A correlation of 1 - 1e-7 is as far as a Hessian of differences can be told from a singular one.
constexpr double flat_curvature = 1e-7;
// In standard deviations.
constexpr double descent_tolerance = 2e-3;
// A slope that remains, and the square of the step, each give a bent flat direction a false
// curvature, which must stay well below flat_curvature.
constexpr double polishing_tolerance = 1e-8;
constexpr double difference_step = 1e-4;

class Explorer {
 public:
  Explorer(Objective& objective, const std::vector<Unknown>& unknowns)
      : objective_(&objective), unknowns_(&unknowns), here_(at(starts_of(unknowns))) {
    if (!here_.is_finite()) throw NumericalError("the likelihood is not finite at the fit's start");
  }

  void descend() {
    for (int round = 0; round < max_rounds; ++round) {
      information_ = objective_->information(here_.point);
      Matrix steps;
      for (const Axis& axis : axes_of(information_, open())) {
        const double length = 1 / std::sqrt(std::max(axis.curvature, 1e-5));
        steps.push_back(add(Vector(here_.point.size()), length, axis.direction));
      }
      if (norm(product(steps, here_.gradient)) < 10 * descent_tolerance && round > 0) return;
      const double before = here_.value;
      if (!steps.empty()) here_ = slide(*objective_, *unknowns_, here_, steps, descent_tolerance);
      if (before - here_.value < 1e-9) return;
    }
  }

  Valley rough_valley() const { return valley_of(information_); }

  Valley polished_valley() {
    Valley valley = valley_of(hessian());
    for (int round = 0; round < 5 && !valley.is_saddle; ++round) {
      const double distance = valley.distance();
      polish(valley);
      // A slope bends a flat direction that is not straight, so that is judged at the very floor.
      const bool is_clear =
          valley.flat.empty() && (valley.rising.empty() || valley.rising.front().curvature > 1e-3);
      if (distance < (is_clear ? 0.03 : 10 * polishing_tolerance) &&
          valley.on_bound == on_bound()) {
        break;
      }
      valley = valley_of(hessian());
    }
    return valley;
  }

  // Whether a step along a direction that curves downwards leads lower.
  bool leave_saddle(const Valley& valley) {
    const Axis& axis = valley.flat.front();
    for (const double length : {1.0, -1.0, 0.1, -0.1}) {
      Position next = at(add(here_.point, length / std::sqrt(-axis.curvature), axis.direction));
      if (!next.is_finite() || next.value > here_.value - 1e-4) continue;
      here_ = std::move(next);
      return true;
    }
    return false;
  }

 private:
  Position at(Vector point) const { return position_at(*objective_, *unknowns_, std::move(point)); }

  bool is_on_bound(std::size_t i) const {
    const Interval& bounds = (*unknowns_)[i].bounds;
    return (here_.point[i] == bounds.low && here_.gradient[i] >= 0) ||
           (here_.point[i] == bounds.high && here_.gradient[i] <= 0);
  }

  std::vector<std::size_t> free_unknowns(bool bound) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < unknowns_->size(); ++i) {
      if (!(*unknowns_)[i].fixed && is_on_bound(i) == bound) found.push_back(i);
    }
    return found;
  }
  std::vector<std::size_t> open() const { return free_unknowns(false); }
  std::vector<std::size_t> on_bound() const { return free_unknowns(true); }

  Matrix hessian() const {
    Matrix matrix = zeros(here_.point.size());
    const std::vector<std::size_t> rows = open();
    for (const std::size_t i : rows) {
      const double unit = std::isnormal(information_[i][i]) ? 1 / std::sqrt(information_[i][i]) : 1;
      const auto moved = [&](double by) {
        Vector point = here_.point;
        point[i] += by * unit;
        const Position there = at(std::move(point));
        return there.is_finite() ? there : here_;
      };
      const Position up = moved(difference_step);
      const Position down = moved(-difference_step);
      if (up.point[i] == down.point[i]) continue;
      for (const std::size_t j : rows) {
        const double half = (up.gradient[j] - down.gradient[j]) / (up.point[i] - down.point[i]) / 2;
        matrix[i][j] += half;
        matrix[j][i] += half;
      }
    }
    return matrix;
  }

  Valley valley_of(const Matrix& curvature) const {
    Valley valley{here_, on_bound()};
    for (Axis& axis : axes_of(curvature, open())) {
      valley.is_saddle |= axis.curvature < -1e-3;
      (axis.curvature > flat_curvature ? valley.rising : valley.flat).push_back(std::move(axis));
    }
    return valley;
  }

  void polish(Valley& valley) {
    for (int i = 0; i < 8 && valley.distance() > polishing_tolerance; ++i) {
      Vector point = here_.point;
      for (const auto& [curvature, shares, direction] : valley.rising) {
        point = add(std::move(point), -dot(direction, here_.gradient) / curvature, direction);
      }
      const double distance = valley.distance();
      valley.floor = at(std::move(point));
      if (!(valley.distance() < distance && valley.floor.value < here_.value + 1e-6)) break;
      here_ = valley.floor;
    }
    valley.floor = here_;
  }

  Objective* objective_;
  const std::vector<Unknown>* unknowns_;
  Position here_;
  Matrix information_;
};

}  // namespace

double Valley::distance() const {
  double squared = 0;
  for (const Axis& axis : rising) {
    squared += std::pow(dot(axis.direction, floor.gradient), 2) / axis.curvature;
  }
  return std::sqrt(squared);
}

Valley find_valley(Objective& objective, const std::vector<Unknown>& unknowns, Errors errors) {
  Explorer explorer(objective, unknowns);
  for (int saddles = 0;; ++saddles) {
    explorer.descend();
    if (errors == Errors::rough) return explorer.rough_valley();
    Valley valley = explorer.polished_valley();
    if (!valley.is_saddle || saddles == 5 || !explorer.leave_saddle(valley)) return valley;
  }
}

}  // namespace recharm::fitting
