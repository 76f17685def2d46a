#include "lib/ledger/rounding_reach.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "lib/numerics/random.h"

namespace recharm {
namespace {

constexpr std::size_t most_moved_alone = 200;
constexpr std::size_t group_count = 64;

// A place within the rounding of each group of inputs, from -1 at the low end to 1 at the high one.
// At 0 the inputs are as printed.
using Point = std::vector<double>;

// The calculation as a function of such a point.
class RoundedInputs {
 public:
  RoundedInputs(const Ledger& ledger, const Calculation& calculation, const Trace& trace)
      : ledger_(&ledger), calculation_(&calculation) {
    for (const Field& field : trace.fields) {
      const InputRange range = input_range(ledger, field);
      if (range.unrounded.low != range.unrounded.high) groups_.push_back({{field, range}});
    }
    if (groups_.size() <= most_moved_alone) return;
    // By chance, since in any regular order the terms of a difference could cancel.
    std::vector<Group> mixed(group_count);
    const RandomStream random(1, Purpose::rounding_groups);
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      std::array<double, 1> chance{};
      random.draw(i, chance);
      mixed[static_cast<std::size_t>(chance[0] * group_count)].push_back(groups_[i].front());
    }
    groups_ = std::move(mixed);
    is_grouped_ = true;
  }

  std::size_t size() const { return groups_.size(); }
  bool is_grouped() const { return is_grouped_; }
  const Field& field(std::size_t group) const { return groups_[group].front().first; }

  Quantity at(const Point& point) const {
    Replacements replacements;
    for (std::size_t i = 0; i < point.size(); ++i) {
      if (point[i] == 0) continue;
      for (const auto& [field, range] : groups_[i]) {
        const double end = point[i] < 0 ? range.unrounded.low : range.unrounded.high;
        replacements[field] = std::lerp(range.value, end, std::abs(point[i]));
      }
    }
    try {
      return Evaluation(*ledger_, std::move(replacements)).run_untraced(*calculation_);
    } catch (const InputError&) {
      return NAN;
    }
  }

 private:
  using Group = std::vector<std::pair<Field, InputRange>>;

  const Ledger* ledger_;
  const Calculation* calculation_;
  std::vector<Group> groups_;
  bool is_grouped_ = false;
};

// The search for how far one projection can go in one direction.
class Search {
 public:
  Search(const RoundedInputs& inputs, const Projection& project, double nominal, double direction)
      : inputs_(&inputs),
        project_(&project),
        nominal_(nominal),
        direction_(direction),
        best_(inputs.size()),
        corner_(inputs.size()) {}

  double reach() const { return reach_; }
  bool is_linear() const { return is_linear_; }

  // Returns the effect of this group alone.
  double record_ends(std::size_t group, const Quantity& at_low, const Quantity& at_high) {
    const double by_low = gain(at_low);
    const double by_high = gain(at_high);
    const double effect = std::max({0.0, by_low, by_high});
    const double end = by_low > by_high ? -1 : 1;
    if (std::max(by_low, by_high) >= 0 && (by_low != 0 || by_high != 0)) corner_[group] = end;
    if (effect > reach_) {
      reach_ = effect;
      std::ranges::fill(best_, 0);
      best_[group] = end;
    }
    sum_of_effects_ += effect;
    is_linear_ = is_linear_ && are_alike(by_low, -by_high);
    return effect;
  }

  void try_corner() {
    if (std::ranges::count_if(corner_, [](double place) { return place != 0; }) < 2) return;
    is_linear_ = are_alike(try_point(corner_), sum_of_effects_) && is_linear_;
  }

  // Moves one input after another from the best point so far, while that gains.
  void follow_turns() {
    for (int sweep = 0; sweep < 4; ++sweep) {
      const double before = reach_;
      for (std::size_t group = 0; group < best_.size(); ++group) improve(group);
      if (reach_ <= before * (1 + 1e-6)) return;
    }
  }

 private:
  static bool are_alike(double a, double b) {
    return std::abs(a - b) <= 0.01 * std::max(std::abs(a), std::abs(b));
  }

  double gain(const Quantity& moved) const {
    if (!std::isfinite(moved.value())) return 0;
    const double change = (*project_)(moved)-nominal_;
    const bool counts =
        std::isfinite(change) && std::abs(change) > floating_point_noise * std::abs(nominal_);
    return counts ? direction_ * change : 0;
  }

  double try_point(const Point& point) {
    const double found = gain(inputs_->at(point));
    if (found > reach_) {
      reach_ = found;
      best_ = point;
    }
    return found;
  }

  void improve(std::size_t group) {
    Point point = best_;
    const auto try_place = [&](double place) {
      point[group] = std::clamp(place, -1.0, 1.0);
      return point == best_ ? reach_ : try_point(point);
    };
    try_place(-1);
    try_place(1);
    const double before = reach_;
    const double start = best_[group];
    try_place(start - 1e-3);
    try_place(start + 1e-3);
    if (reach_ == before) return;
    // The extreme lies between the ends: a golden-section search.
    constexpr double golden = 1 / std::numbers::phi;
    Interval left{-1, 1};
    for (int step = 0; step < 24; ++step) {
      const double lower = std::lerp(left.high, left.low, golden);
      const double upper = std::lerp(left.low, left.high, golden);
      left = try_place(lower) > try_place(upper) ? Interval{left.low, upper}
                                                 : Interval{lower, left.high};
    }
  }

  const RoundedInputs* inputs_;
  const Projection* project_;
  double nominal_;
  double direction_;
  double reach_ = 0;
  Point best_;
  Point corner_;
  double sum_of_effects_ = 0;
  bool is_linear_ = true;
};

}  // namespace

std::vector<Reach> rounding_reach(const Ledger& ledger, const Calculation& calculation,
                                  const Traced& nominal, const std::vector<Projection>& projections,
                                  bool follow_turns) {
  const RoundedInputs inputs(ledger, calculation, nominal.trace);
  std::vector<std::array<Search, 2>> searches;
  searches.reserve(projections.size());
  for (const Projection& project : projections) {
    const double value = project(nominal.quantity);
    searches.push_back({Search(inputs, project, value, -1), Search(inputs, project, value, 1)});
  }

  std::vector<Reach> reaches(projections.size());
  for (std::size_t group = 0; group < inputs.size(); ++group) {
    Point point(inputs.size());
    point[group] = -1;
    const Quantity low = inputs.at(point);
    point[group] = 1;
    const Quantity high = inputs.at(point);
    for (std::size_t i = 0; i < searches.size(); ++i) {
      const double down = searches[i][0].record_ends(group, low, high);
      const double up = searches[i][1].record_ends(group, low, high);
      if (!inputs.is_grouped() && (down > 0 || up > 0)) {
        reaches[i].effects.push_back({inputs.field(group), down, up});
      }
    }
  }

  for (std::size_t i = 0; i < searches.size(); ++i) {
    for (Search& search : searches[i]) {
      search.try_corner();
      if (follow_turns && !inputs.is_grouped() && !search.is_linear()) search.follow_turns();
    }
    reaches[i].down = searches[i][0].reach();
    reaches[i].up = searches[i][1].reach();
  }
  return reaches;
}

}  // namespace recharm
