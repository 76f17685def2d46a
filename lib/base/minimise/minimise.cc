#include "lib/base/minimise/minimise.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/minimise/descent.h"
#include "lib/base/numerics/difference.h"

namespace recharm {
namespace fitting {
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

// The chi-square with two degrees of freedom that holds 95 %.
constexpr double region_of_a_plane = 5.991;

// The slope across a magnitude is that of the phase over the magnitude, which must not be 0/0.
constexpr double least_magnitude = 1e-60;

// An objective with each free and unbounded complex number in its real and imaginary parts. They
// take the places of its magnitude and its phase, and are turned so that the start is real.
class Cartesian final : public Objective {
 public:
  Cartesian(Objective& polar, const Unknowns& unknowns) : polar_(polar), unknowns_(unknowns) {
    for (std::size_t phase = 0; phase < unknowns.size(); ++phase) {
      const std::optional<std::size_t> magnitude = unknowns[phase].phase_of;
      if (!magnitude || !is_open(unknowns[phase])) continue;
      // A magnitude that may not be negative leaves the whole plane open.
      Unknown size = unknowns.at(*magnitude);
      if (size.bounds.low == 0 && size.start >= 0) size.bounds.low = -HUGE_VAL;
      if (is_open(size)) pairs_.emplace_back(*magnitude, phase);
    }
  }

  double value(const Vector& point, Vector& gradient) override {
    const double value = polar_.value(to_polar(point), gradient);
    for (const auto& [magnitude, phase] : pairs_) {
      const Eigen::Vector2d slopes = jacobian_of(point, magnitude, phase).transpose() *
                                     Eigen::Vector2d(gradient[magnitude], gradient[phase]);
      gradient[magnitude] = slopes[0];
      gradient[phase] = slopes[1];
    }
    return value;
  }

  Matrix information(const Vector& point) override {
    return to_rows(
        sandwiched(to_eigen(polar_.information(to_polar(point))), jacobian(point).transpose()));
  }

  std::unique_ptr<Objective> expanded_at(const Vector& point) override {
    std::unique_ptr<Objective> polar = polar_.expanded_at(to_polar(point));
    if (!polar) return nullptr;
    auto made = std::make_unique<Cartesian>(*polar, unknowns_);
    made->owned_ = std::move(polar);
    return made;
  }

  Unknowns unknowns() const {
    Unknowns all = unknowns_;
    for (const auto& [magnitude, phase] : pairs_) {
      all[magnitude].start = std::abs(all[magnitude].start);
      all[magnitude].bounds = unbounded;
      all[phase].start = 0;
    }
    return all;
  }

  // A magnitude keeps the sign of its start.
  Vector to_polar(Vector point) const {
    for (const auto& [magnitude, phase] : pairs_) {
      const double size = std::max(std::hypot(point[magnitude], point[phase]), least_magnitude);
      point[phase] = unknowns_[phase].start + std::atan2(point[phase], point[magnitude]);
      point[magnitude] = unknowns_[magnitude].start < 0 ? -size : size;
    }
    return point;
  }

  // Row i holds the derivatives of polar unknown i.
  MatrixXd jacobian(const Vector& point) const {
    MatrixXd slopes = MatrixXd::Identity(std::ssize(point), std::ssize(point));
    for (const auto& [magnitude, phase] : pairs_) {
      const std::array both{magnitude, phase};
      slopes(both, both) = jacobian_of(point, magnitude, phase);
    }
    return slopes;
  }

 private:
  Eigen::Matrix2d jacobian_of(const Vector& point, Eigen::Index magnitude,
                              Eigen::Index phase) const {
    const double length = std::hypot(point[magnitude], point[phase]);
    const double cosine = length > 0 ? point[magnitude] / length : 1;
    const double sine = length > 0 ? point[phase] / length : 0;
    const double size = std::max(length, least_magnitude);
    const double sign = unknowns_[magnitude].start < 0 ? -1 : 1;
    return Eigen::Matrix2d{{sign * cosine, sign * sine}, {-sine / size, cosine / size}};
  }

  Objective& polar_;
  std::unique_ptr<Objective> owned_;  // The same, in a stand-in.
  const Unknowns& unknowns_;
  std::vector<std::pair<Eigen::Index, Eigen::Index>> pairs_;  // Magnitude and phase.
};

struct Explorer {
  Objective& objective;
  Unknowns unknowns;
  Position here = at(as_eigen(starts_of(unknowns)));
  Matrix information;

  Minimum minimum(Errors errors) {
    if (!here.is_finite()) throw NumericalError("the likelihood is not finite at the fit's start");
    for (int saddles = 0;; ++saddles) {
      descend();
      if (errors == Errors::rough) return judge(valley_of(to_eigen(information)), unknowns, 0.1);
      const Valley valley = polished_valley();
      if (!valley.is_saddle || saddles == 5 || !leave_saddle(valley))
        return judge(valley, unknowns, 0.01);
    }
  }

  void descend() {
    for (int round = 0; round < max_rounds; ++round) {
      information = objective.information(here.point);
      const std::vector<PrincipalAxis> axes = principal_axes(to_eigen(information), open());
      MatrixXd steps(std::ssize(unknowns), std::ssize(axes));
      for (Eigen::Index k = 0; k < steps.cols(); ++k)
        steps.col(k) = axes[k].direction / std::sqrt(std::max(axes[k].curvature, 1e-5));
      const double slope = (steps.transpose() * as_eigen(here.gradient)).norm();
      if (axes.empty() || (slope < 10 * descent_tolerance && round > 0)) return;
      const double before = here.value;
      here = slide(objective, unknowns, here, steps, descent_tolerance);
      if (before - here.value < 1e-9) return;
    }
  }

  Valley polished_valley() {
    // With many events these steps are nearly Newton's, and spare a second Hessian.
    Valley valley = valley_of(to_eigen(information));
    polish(valley, 1e-5);
    valley = valley_of(hessian());
    for (int round = 0; round < 5 && !valley.is_saddle; ++round) {
      const double distance = valley.distance();
      polish(valley);
      // A slope bends a flat direction that is not straight, so that is judged at the very floor.
      // In a long and bent valley, the errors too change by some per cent over the last steps.
      const double least = !valley.flat.empty()    ? 0
                           : valley.rising.empty() ? 1
                                                   : valley.rising.front().curvature;
      const double near_enough = least > 0.02   ? 0.03
                                 : least > 1e-3 ? 1e-4
                                                : 10 * polishing_tolerance;
      if (distance < near_enough && valley.on_bound == free_unknowns(unknowns, here, true)) break;
      valley = valley_of(hessian());
    }
    return valley;
  }

  // Whether a step along a direction that curves downwards leads lower.
  bool leave_saddle(const Valley& valley) {
    const PrincipalAxis& axis = valley.flat.front();
    for (const double length : {1.0, -1.0, 0.1, -0.1}) {
      Position next =
          at(as_eigen(here.point) + length / std::sqrt(-axis.curvature) * axis.direction);
      if (!next.is_finite() || next.value > here.value - 1e-4) continue;
      here = std::move(next);
      return true;
    }
    return false;
  }

  Position at(const VectorXd& point) const { return position_at(objective, unknowns, point); }
  Indices open() const { return free_unknowns(unknowns, here, false); }

  MatrixXd hessian() const {
    const std::unique_ptr<Objective> stand_in = objective.expanded_at(here.point);
    Matrix slopes(unknowns.size(), Vector(unknowns.size()));
    for (const std::size_t i : open()) {
      const double unit = std::isnormal(information[i][i]) ? 1 / std::sqrt(information[i][i]) : 1;
      const auto gradient_at = [&](double x) {
        Vector point = here.point;
        point[i] = x;
        const Position there =
            position_at(stand_in ? *stand_in : objective, unknowns, as_eigen(point));
        return there.is_finite() ? there.gradient : Vector(point.size(), NAN);
      };
      // At an edge of the objective's domain, one side has to do.
      const double x = here.point[i];
      const Interval& bounds = unknowns[i].bounds;
      for (const Interval& room : {bounds, {x, bounds.high}, {bounds.low, x}}) {
        const Vector row = central_difference(gradient_at, x, difference_step * unit, room);
        if (std::isnan(row[i])) continue;
        slopes[i] = row;
        break;
      }
    }
    const MatrixXd matrix = to_eigen(slopes);
    return (matrix + matrix.transpose()) / 2;
  }

  Valley valley_of(const MatrixXd& curvature) const {
    return valley_at(here, principal_axes(curvature, open()), unknowns,
                     [](const PrincipalAxis&) { return flat_curvature; });
  }

  void polish(Valley& valley, double tolerance = polishing_tolerance) {
    for (int i = 0; i < 8 && valley.distance() > tolerance; ++i) {
      const double distance = valley.distance();
      valley.floor = at(valley.bottom());
      if (!(valley.distance() < distance && valley.floor.value < here.value + 1e-6)) break;
      here = valley.floor;
    }
    valley.floor = here;
  }
};

bool includes_zero(const Minimum& minimum, std::size_t magnitude, std::size_t phase) {
  const Matrix& covariance = minimum.covariance;
  double variance = covariance[magnitude][magnitude];
  // Zero lies straight along the magnitude.
  if (covariance[phase][phase] > 0)
    variance -= std::pow(covariance[magnitude][phase], 2) / covariance[phase][phase];
  return std::pow(minimum.point[magnitude], 2) < region_of_a_plane * variance;
}

}  // namespace
}  // namespace fitting

std::string_view to_string(Trouble trouble) {
  return std::array{"not_converged", "on_bound", "flat", "no_phase", "misfit"}.at(
      static_cast<std::size_t>(trouble));
}

bool Minimum::has(Trouble trouble) const {
  return std::ranges::count(problems, trouble, &Problem::trouble) > 0;
}

const Problem* Minimum::failure() const {
  const auto found = std::ranges::find_if(problems, &Problem::is_fatal);
  return found == problems.end() ? nullptr : &*found;
}

std::optional<double> Minimum::error(std::size_t unknown) const {
  const auto names_it = [&](const Problem& problem) {
    return std::ranges::count(problem.unknowns, unknown) > 0;
  };
  const double variance = covariance.at(unknown).at(unknown);
  if (!(variance > 0) || std::ranges::any_of(problems, names_it)) return std::nullopt;
  return std::sqrt(variance);
}

Minimum minimise(Objective& objective, const std::vector<Unknown>& unknowns, Errors errors) {
  fitting::require_valid(unknowns);
  fitting::Cartesian cartesian(objective, unknowns);
  Minimum minimum = fitting::Explorer{cartesian, cartesian.unknowns()}.minimum(errors);
  minimum.covariance =
      to_rows(sandwiched(to_eigen(minimum.covariance), cartesian.jacobian(minimum.point)));
  minimum.point = cartesian.to_polar(minimum.point);
  add_open_phases(minimum, unknowns);
  return minimum;
}

void add_open_phases(Minimum& minimum, const std::vector<Unknown>& unknowns) {
  for (std::size_t phase = 0; phase < unknowns.size(); ++phase) {
    const std::optional<std::size_t> magnitude = unknowns[phase].phase_of;
    const auto names_it = [&](const Problem& problem) {
      return problem.trouble != Trouble::on_bound &&
             std::ranges::count(problem.unknowns, phase) > 0;
    };
    if (!magnitude || unknowns[phase].fixed || std::ranges::any_of(minimum.problems, names_it) ||
        !fitting::includes_zero(minimum, *magnitude, phase))
      continue;
    minimum.problems.push_back(
        {Trouble::no_phase,
         {*magnitude, phase},
         fmt::format("{} is compatible with zero at 95 %, so the data do not determine {}",
                     one_line(unknowns[*magnitude].name), one_line(unknowns[phase].name))});
  }
}

std::vector<Unknown> starting_at(std::vector<Unknown> unknowns, const Vector& point) {
  for (std::size_t i = 0; i < unknowns.size(); ++i) unknowns[i].start = point.at(i);
  return unknowns;
}

Vector starts_of(const std::vector<Unknown>& unknowns) {
  return transformed(unknowns, &Unknown::start);
}

}  // namespace recharm
